use crate::{Player, Point, Position, ring::Enclosure};

/// A ring that has captured, and what it holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capture {
    /// Whose ring it is.
    pub owner: Player,
    /// The ring's dots, clockwise, each once: the corners of the polygon to draw.
    pub ring: Vec<Point>,
    /// Every point inside the ring, with or without a dot.
    pub area: Vec<Point>,
    /// The enemy dots that it scores.
    pub dots: Vec<Point>,
    /// The owner's dots that it takes off the opponent's score. Empty in [`Position::captures`].
    pub freed: Vec<Point>,
}

impl Position {
    /// The captures that stand on the board. One that lies inside a later one is part of that.
    ///
    /// ```
    /// let position: dots_core::Position = ".X./XoX/.X.".parse()?;
    /// let captures = position.captures();
    /// assert_eq!((captures[0].ring.len(), captures[0].dots.len()), (4, 1));
    /// # Ok::<(), dots_core::PictureError>(())
    /// ```
    pub fn captures(&self) -> Vec<Capture> {
        let mut left: Vec<u64> = self.rows.iter().map(|row| row.closed).collect();
        let mut captures = Vec::new();
        for point in self.size().points() {
            if left[point.row()] & point.mask() != 0
                && let Some(owner) = self.area_owner(point)
                && let Some(enclosure) =
                    Enclosure::around(self.size(), |row| !self.rows[row].closed, |_| 0, point)
            {
                enclosure.rows.clone().for_each(|row| left[row] &= !enclosure.inside[row]);
                let dots =
                    self.inside(&enclosure, |row| self.rows[row].dots[owner.other().index()]);
                let area = enclosure.points().collect();
                captures.push(Capture {
                    owner,
                    ring: enclosure.ring,
                    area,
                    dots,
                    freed: Vec::new(),
                });
            }
        }
        captures
    }

    /// What a ring that has just closed is about to take.
    pub(crate) fn capture(&self, owner: Player, enclosure: &Enclosure) -> Capture {
        let (us, them) = (owner.index(), owner.other().index());
        Capture {
            owner,
            ring: enclosure.ring.clone(),
            area: self.inside(enclosure, |_| !0),
            dots: self
                .inside(enclosure, |row| self.rows[row].dots[them] & !self.rows[row].held[us]),
            freed: self
                .inside(enclosure, |row| self.rows[row].dots[us] & self.rows[row].held[them]),
        }
    }

    fn inside(&self, enclosure: &Enclosure, wanted: impl Fn(usize) -> u64) -> Vec<Point> {
        let mut points = Vec::new();
        for row in enclosure.rows.clone() {
            points.extend(Point::in_row(row, enclosure.inside[row] & wanted(row)));
        }
        points
    }
}
