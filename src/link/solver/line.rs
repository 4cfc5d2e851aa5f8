//! A pairing of all the tiles, in the order in which the pairs are tried.

use super::located::Tile;

#[derive(Clone)]
pub(super) struct Line {
    pub pairs: Vec<[Tile; 2]>,
    /// How many of them can be played, one after the other.
    pub played: usize,
    /// For each tile.
    partners: Vec<Tile>,
}

impl Line {
    pub fn new(pairs: Vec<[Tile; 2]>, tiles: usize) -> Self {
        let mut line = Self { pairs, played: 0, partners: vec![0; tiles] };
        for place in 0..line.pairs.len() {
            line.put(place, line.pairs[place]);
        }
        line
    }

    pub fn is_solution(&self) -> bool {
        self.played == self.pairs.len()
    }

    pub fn partner(&self, tile: Tile) -> Tile {
        self.partners[usize::from(tile)]
    }

    /// Makes a waiting pair the next that is played.
    pub fn play(&mut self, place: usize) {
        self.pairs[self.played..=place].rotate_right(1);
        self.played += 1;
    }

    /// Pairs two twins that are not partners, and then the partners that they desert. Any play from the earlier of
    /// their pairs on is taken back.
    pub fn join(&mut self, [a, b]: [Tile; 2]) {
        let places = [a, b].map(|tile| self.place_of(tile));
        let (earlier, later) = (places[0].min(places[1]), places[0].max(places[1]));
        self.put(later, [self.partner(a), self.partner(b)]);
        self.put(earlier, [a, b]);
        self.played = self.played.min(earlier);
    }

    fn place_of(&self, tile: Tile) -> usize {
        let has_it = |&[a, b]: &[Tile; 2]| a == tile || b == tile;
        let (played, waiting) = self.pairs.split_at(self.played);
        let place = waiting.iter().position(has_it).map(|place| played.len() + place);
        place.or_else(|| played.iter().rposition(has_it)).expect("every tile has a pair")
    }

    fn put(&mut self, place: usize, [a, b]: [Tile; 2]) {
        self.pairs[place] = [a, b];
        self.partners[usize::from(a)] = b;
        self.partners[usize::from(b)] = a;
    }
}
