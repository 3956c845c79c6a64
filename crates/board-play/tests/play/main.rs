mod coaching;
mod exercises;
mod exhaustive;
