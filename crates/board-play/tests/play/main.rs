mod coaching;
mod exercises;
mod exhaustive;
mod matches;
mod records;
mod text;
mod words;
