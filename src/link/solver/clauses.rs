//! Conflict-driven clause learning over choices of the form "these two tiles leave together".

pub(super) type Choice = u32;

/// A choice, made (even) or ruled out (odd).
#[derive(Clone, Copy, PartialEq, Eq)]
struct Literal(u32);

impl Literal {
    fn made(choice: Choice) -> Self {
        Self(choice * 2)
    }

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn choice(self) -> usize {
        (self.0 / 2) as usize
    }

    fn value(self) -> Value {
        if self.0 & 1 == 0 { Value::Made } else { Value::RuledOut }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Value {
    Open,
    Made,
    RuledOut,
}

/// A range of `Clauses::literals`. Its first two literals are watched.
#[derive(Clone, Copy, Default)]
struct Clause {
    start: u32,
    end: u32,
}

impl Clause {
    fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
enum Reason {
    Decided,
    /// This rival for one of its tiles was made.
    Rival(Literal),
    Clause(Clause),
}

#[derive(Clone, Copy)]
struct Facts {
    level: u32,
    position: u32,
    reason: Reason,
    blame: f32,
    /// The exactly-one groups that hold the choice: one for each of its tiles.
    groups: [Clause; 2],
    in_analysis: bool,
}

/// Learned clauses are thinned past this size, which bounds memory.
const MAX_LEARNED_LITERALS: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Clauses {
    values: Vec<Value>,
    facts: Vec<Facts>,
    literals: Vec<Literal>,
    watchers: Vec<Vec<Clause>>,
    learned: Vec<Clause>,
    trail: Vec<Literal>,
    level_starts: Vec<usize>,
    propagated: usize,
    conflict: Vec<Literal>,
    blame_step: f32,
    /// Literals looked at since the caller last took this count.
    pub steps: u64,
}

impl Clauses {
    pub fn new(choices: usize) -> Self {
        let groups = [Clause::default(); 2];
        let facts =
            Facts { level: 0, position: 0, reason: Reason::Decided, blame: 0.0, groups, in_analysis: false };
        Self {
            values: vec![Value::Open; choices],
            facts: vec![facts; choices],
            watchers: vec![Vec::new(); choices * 2],
            trail: Vec::with_capacity(choices),
            blame_step: 1.0,
            ..Self::default()
        }
    }

    /// Requires exactly one of these choices.
    pub fn add_group(&mut self, choices: impl Iterator<Item = Choice>) {
        let group = self.store(choices.map(Literal::made));
        for literal in &self.literals[group.range()] {
            let groups = &mut self.facts[literal.choice()].groups;
            *groups = [group, groups[0]];
        }
        match self.literals[group.range()] {
            [only] => self.assign(only, Reason::Decided),
            _ => self.watch(group),
        }
    }

    #[inline]
    pub fn value(&self, choice: Choice) -> Value {
        self.values[choice as usize]
    }

    /// How much the choice has had to do with recent conflicts.
    pub fn blame(&self, choice: Choice) -> f32 {
        self.facts[choice as usize].blame
    }

    /// When the choice was ruled out, if a decision is to blame for that. Later is greater.
    pub fn ruled_out_at(&self, choice: Choice) -> Option<u32> {
        let facts = &self.facts[choice as usize];
        (facts.level > 0).then_some(facts.position)
    }

    pub fn level(&self) -> usize {
        self.level_starts.len()
    }

    pub fn decide(&mut self, choice: Choice) {
        self.level_starts.push(self.trail.len());
        self.assign(Literal::made(choice), Reason::Decided);
    }

    /// Draws every forced consequence. False on a conflict, which `learn` must then resolve.
    pub fn propagate(&mut self) -> bool {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let rivals_yield = literal.value() == Value::RuledOut || self.rule_out_rivals(literal);
            if !rivals_yield || !self.visit_watchers(literal.not()) {
                return false;
            }
        }
        true
    }

    /// States the conflict that one of these choices, all ruled out, is needed.
    pub fn need_one_of(&mut self, choices: impl Iterator<Item = Choice>) {
        self.conflict.clear();
        self.conflict.extend(choices.map(Literal::made));
    }

    /// Learns from the conflict and jumps back to where the lesson bites. False if no decision is to blame.
    pub fn learn(&mut self) -> bool {
        let level = self.conflict.iter().map(|literal| self.facts[literal.choice()].level).max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        self.jump_back(level as usize);
        let mut lesson = self.first_unique_implication(level);
        let level_of = |literal: Literal| self.facts[literal.choice()].level as usize;
        if let Some(latest) = (1..lesson.len()).max_by_key(|&at| level_of(lesson[at])) {
            lesson.swap(1, latest);
        }
        self.jump_back(lesson.get(1).map_or(0, |&literal| level_of(literal)));
        let clause = self.store(lesson.iter().copied());
        if lesson.len() > 1 {
            self.watch(clause);
        }
        self.learned.push(clause);
        self.assign(lesson[0], Reason::Clause(clause));
        self.age_blame();
        true
    }

    pub fn is_crowded(&self) -> bool {
        self.learned
            .first()
            .is_some_and(|first| self.literals.len() - first.start as usize > MAX_LEARNED_LITERALS)
    }

    /// Takes back every decision, and forgets the longer lessons if they are too many.
    pub fn restart(&mut self) {
        self.jump_back(0);
        if !self.is_crowded() {
            return;
        }
        let first = self.learned[0].start;
        let old = self.literals.clone();
        self.literals.truncate(first as usize);
        for watchers in &mut self.watchers {
            watchers.retain(|clause| clause.start < first);
            watchers.shrink_to_fit();
        }
        let mut learned = std::mem::take(&mut self.learned);
        learned.retain(|clause| clause.range().len() > 1);
        learned.sort_by_key(|clause| clause.end - clause.start);
        for clause in &learned[..learned.len() / 3] {
            let kept = self.store(old[clause.range()].iter().copied());
            self.watch(kept);
            self.learned.push(kept);
        }
    }

    fn first_unique_implication(&mut self, level: u32) -> Vec<Literal> {
        let mut lesson = vec![Literal(0)];
        let mut causes = std::mem::take(&mut self.conflict);
        let mut unresolved = 0;
        let mut position = self.trail.len();
        loop {
            self.steps += causes.len() as u64;
            for literal in causes.drain(..) {
                let facts = &mut self.facts[literal.choice()];
                if facts.level > 0 && !std::mem::replace(&mut facts.in_analysis, true) {
                    facts.blame += self.blame_step;
                    if facts.level == level { unresolved += 1 } else { lesson.push(literal) }
                }
            }
            position -= 1;
            while !self.facts[self.trail[position].choice()].in_analysis {
                position -= 1;
            }
            let pivot = self.trail[position];
            self.facts[pivot.choice()].in_analysis = false;
            unresolved -= 1;
            if unresolved == 0 {
                lesson[0] = pivot.not();
                break;
            }
            match self.facts[pivot.choice()].reason {
                Reason::Rival(rival) => causes.push(rival.not()),
                Reason::Clause(clause) => {
                    causes.extend(self.literals[clause.range()].iter().filter(|&&l| l != pivot))
                }
                Reason::Decided => unreachable!("a level's decision is its last literal to resolve"),
            }
        }
        for literal in &lesson {
            self.facts[literal.choice()].in_analysis = false;
        }
        self.conflict = causes;
        lesson
    }

    fn age_blame(&mut self) {
        self.blame_step *= 1.08;
        if self.blame_step > 1e20 {
            self.blame_step /= 1e20;
            for facts in &mut self.facts {
                facts.blame /= 1e20;
            }
        }
    }

    fn rule_out_rivals(&mut self, made: Literal) -> bool {
        for group in self.facts[made.choice()].groups {
            self.steps += group.range().len() as u64;
            for at in group.range() {
                let rival = self.literals[at];
                match self.values[rival.choice()] {
                    Value::Open => self.assign(rival.not(), Reason::Rival(made)),
                    Value::Made if rival != made => {
                        self.conflict = vec![made.not(), rival.not()];
                        return false;
                    }
                    _ => {}
                }
            }
        }
        true
    }

    fn visit_watchers(&mut self, falsified: Literal) -> bool {
        let mut at = 0;
        while let Some(&clause) = self.watchers[falsified.0 as usize].get(at) {
            self.steps += 2;
            let values = &self.values;
            let literals = &mut self.literals[clause.range()];
            let is_false = |literal: Literal| values[literal.choice()] == literal.not().value();
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            let other = literals[0];
            if values[other.choice()] == other.value() {
                at += 1;
            } else if let Some(spare) = (2..literals.len()).find(|&spare| !is_false(literals[spare])) {
                literals.swap(1, spare);
                self.watchers[literals[1].0 as usize].push(clause);
                self.watchers[falsified.0 as usize].swap_remove(at);
            } else if is_false(other) {
                self.conflict.clear();
                self.conflict.extend(literals.iter());
                return false;
            } else {
                self.assign(other, Reason::Clause(clause));
                at += 1;
            }
        }
        true
    }

    fn store(&mut self, literals: impl Iterator<Item = Literal>) -> Clause {
        let start = self.literals.len() as u32;
        self.literals.extend(literals);
        Clause { start, end: self.literals.len() as u32 }
    }

    fn watch(&mut self, clause: Clause) {
        for literal in &self.literals[clause.range()][..2] {
            self.watchers[literal.0 as usize].push(clause);
        }
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.values[literal.choice()] = literal.value();
        let facts = &mut self.facts[literal.choice()];
        facts.level = self.level_starts.len() as u32;
        facts.position = self.trail.len() as u32;
        facts.reason = reason;
        self.trail.push(literal);
    }

    fn jump_back(&mut self, level: usize) {
        if let Some(&start) = self.level_starts.get(level) {
            for literal in self.trail.drain(start..) {
                self.values[literal.choice()] = Value::Open;
            }
            self.level_starts.truncate(level);
            self.propagated = start;
        }
    }
}
