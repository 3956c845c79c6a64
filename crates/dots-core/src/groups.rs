//! Which dots may be joined, sideways or diagonally: a union-find over the points.
//!
//! It never learns that a capture has cut a group, so it can only err towards "joined". That costs a walk along the
//! wall that finds no ring, never a missed capture.

use crate::point::{Point, STRIDE};

#[derive(Debug)]
pub(crate) struct Groups {
    /// For each point, one nearer to its group's root, or `ROOT`.
    parents: Vec<u16>,
}

/// The index of a corner of the margin, which is no one's parent.
const ROOT: u16 = 0;

impl Groups {
    pub fn new(rows: usize) -> Groups {
        Groups { parents: vec![ROOT; rows * STRIDE] }
    }

    pub fn peek_root(&self, point: Point) -> u16 {
        let mut root = point.index() as u16;
        while self.parents[usize::from(root)] != ROOT {
            root = self.parents[usize::from(root)];
        }
        root
    }

    /// The root, with a short cut left for next time.
    pub fn root(&mut self, point: Point) -> u16 {
        let root = self.peek_root(point);
        if usize::from(root) != point.index() {
            self.parents[point.index()] = root;
        }
        root
    }

    /// Puts the group whose root is `child` under another root.
    pub fn attach(&mut self, child: u16, root: u16) {
        if child != root {
            self.parents[usize::from(child)] = root;
        }
    }

    pub fn join(&mut self, a: Point, b: Point) {
        let (a, b) = (self.root(a), self.root(b));
        self.attach(a, b);
    }
}

impl Clone for Groups {
    fn clone(&self) -> Groups {
        Groups { parents: self.parents.clone() }
    }

    fn clone_from(&mut self, source: &Groups) {
        self.parents.clone_from(&source.parents);
    }
}
