//! The rules by flooding the whole board after each move: slow, and sharing nothing with the engine.

const SIDEWAYS: &[(isize, isize)] = &[(1, 0), (-1, 0), (0, 1), (0, -1)];
const ALL_WAYS: &[(isize, isize)] =
    &[(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub dot: Option<usize>,
    pub ever_captured: bool,
    pub area: Option<usize>,
}

/// Players are 0 and 1, and cells are numbered row by row.
pub struct Reference {
    width: usize,
    height: usize,
    pub cells: Vec<Cell>,
}

impl Reference {
    pub fn new(width: usize, height: usize) -> Reference {
        Reference { width, height, cells: vec![Cell::default(); width * height] }
    }

    pub fn is_free(&self, at: usize) -> bool {
        self.cells[at].dot.is_none() && self.cells[at].area.is_none()
    }

    pub fn place(&mut self, player: usize, at: usize) {
        self.cells[at].dot = Some(player);
        if !self.capture(player) {
            self.capture(1 - player);
        }
    }

    pub fn scores(&self) -> [i32; 2] {
        [0, 1].map(|us| {
            self.cells
                .iter()
                .filter(|cell| cell.area == Some(us) && cell.dot == Some(1 - us))
                .count() as i32
        })
    }

    pub fn scores_after_grounding(&self, player: usize) -> [i32; 2] {
        let own = |at: usize| self.is_live(player, at) || self.cells[at].area == Some(player);
        let safe = self.flood(self.edge(), SIDEWAYS, own);
        let mut scores = self.scores();
        for at in (0..self.cells.len()).filter(|&at| own(at) && !safe[at]) {
            match self.cells[at].dot {
                Some(owner) if owner == player => scores[1 - player] += 1,
                Some(_) => scores[player] -= 1,
                None => {}
            }
        }
        scores
    }

    fn is_live(&self, player: usize, at: usize) -> bool {
        self.cells[at].dot == Some(player) && !self.cells[at].ever_captured
    }

    fn capture(&mut self, player: usize) -> bool {
        let all = 0..self.cells.len();
        let outside = self.flood(self.edge(), SIDEWAYS, |at| !self.is_live(player, at));
        let mut captured = false;
        for victim in all.clone() {
            if outside[victim] || !self.is_live(1 - player, victim) {
                continue;
            }
            let region = self.flood([victim].into_iter(), SIDEWAYS, |at| !self.is_live(player, at));
            let mut area = region.clone();
            // A hole is whatever the region and any one dot beside it cut off from the edge.
            let beside =
                |at: usize| !region[at] && self.neighbours(at, SIDEWAYS).any(|next| region[next]);
            for wall in all.clone().filter(|&at| beside(at)) {
                let reached = self.flood(self.edge(), ALL_WAYS, |at| !region[at] && at != wall);
                all.clone().for_each(|at| area[at] |= !reached[at] && at != wall);
            }
            for (cell, _) in self.cells.iter_mut().zip(area).filter(|(_, inside)| *inside) {
                cell.area = Some(player);
                cell.ever_captured |= cell.dot == Some(1 - player);
            }
            captured = true;
        }
        captured
    }

    fn edge(&self) -> impl Iterator<Item = usize> {
        let (width, height) = (self.width, self.height);
        (0..width)
            .flat_map(move |x| [x, (height - 1) * width + x])
            .chain((0..height).flat_map(move |y| [y * width, y * width + width - 1]))
    }

    fn neighbours(&self, at: usize, ways: &[(isize, isize)]) -> impl Iterator<Item = usize> {
        let (x, y) = (at % self.width, at / self.width);
        ways.iter().filter_map(move |&(dx, dy)| {
            let (x, y) = (x.checked_add_signed(dx)?, y.checked_add_signed(dy)?);
            (x < self.width && y < self.height).then_some(y * self.width + x)
        })
    }

    fn flood(
        &self,
        from: impl Iterator<Item = usize>,
        ways: &[(isize, isize)],
        open: impl Fn(usize) -> bool,
    ) -> Vec<bool> {
        let mut reached = vec![false; self.cells.len()];
        let mut stack: Vec<usize> = from.filter(|&at| open(at)).collect();
        stack.iter().for_each(|&at| reached[at] = true);
        while let Some(at) = stack.pop() {
            for next in self.neighbours(at, ways) {
                if !reached[next] && open(next) {
                    reached[next] = true;
                    stack.push(next);
                }
            }
        }
        reached
    }
}
