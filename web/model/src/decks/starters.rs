//! Three small decks that show what a deck can be.

use lianlian::deck::{Card, Deck};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Starter {
    Words,
    Tables,
    Animals,
}

const WORDS: &str = "apple=苹果,water=水,book=书,cat=猫,moon=月亮,friend=朋友,rain=雨,school=学校,tea=茶,\
                     mountain=山,flower=花,train=火车,sun=太阳,door=门,rice=米饭,bird=鸟,hand=手,red=红色,\
                     home=家,thank you=谢谢";
const ANIMALS: &str = "🐘=elephant,🦊=fox,🐢=turtle,🦉=owl,🐝=bee,🐳=whale,🦒=giraffe,🐸=frog,🐌=snail,🦀=crab,\
                       🐪=camel,🐧=penguin,🦆=duck,🐙=octopus,🐇=rabbit,🐑=sheep";

impl Starter {
    pub const ALL: [Self; 3] = [Self::Words, Self::Tables, Self::Animals];

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Words => "first-words",
            Self::Tables => "times-tables",
            Self::Animals => "animals",
        }
    }

    pub fn deck(self) -> Deck {
        let listed = |pairs: &str| {
            let sides = pairs.split(',').filter_map(|pair| pair.split_once('='));
            sides.filter_map(|(front, back)| Card::new(front, back)).collect()
        };
        let products = (4..=9).rev().flat_map(|a| (a..=9).map(move |b| (a, b)));
        let product = |(a, b): (u8, u8)| Card::new(&format!("{a} × {b}"), &(a * b).to_string());
        let cards = match self {
            Self::Words => listed(WORDS),
            Self::Tables => products.filter_map(product).collect(),
            Self::Animals => listed(ANIMALS),
        };
        Deck { cards, ..Deck::default() }
    }
}
