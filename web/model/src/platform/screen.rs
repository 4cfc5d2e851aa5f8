//! The window that the page has.

use lianlian_scene::typeset::Ruler;

#[derive(Clone, Copy)]
pub struct Screen {
    /// In CSS pixels.
    pub size: [f64; 2],
    pub ruler: Ruler,
}

impl Screen {
    pub(crate) fn is_upright(self) -> bool {
        self.size[1] >= self.size[0]
    }

    /// What the bar, the notices and the tools leave, or a little less. `play.css` lays them out.
    pub(crate) fn stage(self) -> [f64; 2] {
        let [width, height] = self.size;
        if self.is_upright() || width < 640.0 {
            [width - if width < 900.0 { 10.0 } else { 34.0 }, height - 156.0]
        } else if height < 480.0 {
            [width - 10.0, height - 90.0]
        } else {
            [width - 34.0, height - 124.0]
        }
    }
}
