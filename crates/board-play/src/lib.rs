//! Either game behind one interface, for the book, the browser, the server and the desktop app.
