//! The browser board as built files, for the generator and the server to embed.
