//! What Link's options are called.

use lianlian::link::{Difficulty, Preset, Shift};

use crate::text::t;

pub fn shift_name(shift: Shift) -> &'static str {
    match shift {
        Shift::Down => t("Fall down", "向下落"),
        Shift::Up => t("Float up", "向上浮"),
        Shift::Left => t("Slide left", "向左靠"),
        Shift::Right => t("Slide right", "向右靠"),
        Shift::SplitVertical => t("Part up and down", "上下分离"),
        Shift::SplitHorizontal => t("Part left and right", "左右分离"),
        Shift::MeetVertical => t("Meet from top and bottom", "上下集中"),
        Shift::MeetHorizontal => t("Meet from the sides", "左右集中"),
        Shift::ShearHorizontal => t("Shear sideways", "左右错动"),
        Shift::ShearVertical => t("Shear up and down", "上下错动"),
        Shift::Corners => t("To the corners", "散向四角"),
        Shift::Centre => t("To the centre", "聚向中心"),
        _ => t("Stay put", "不移动"),
    }
}

pub fn difficulty_name(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => t("Easy", "简单"),
        Difficulty::Hard => t("Hard", "困难"),
        _ => t("Normal", "普通"),
    }
}

pub fn preset_name(preset: Preset) -> &'static str {
    match preset {
        Preset::Classic => t("Classic pattern, 36 tiles", "经典阵形，36 张"),
        Preset::Full => t("Full, 10 × 10", "满盘 10 × 10"),
        Preset::ShisenSmall => t("Small, 14 × 6", "小盘 14 × 6"),
        Preset::Shisen => t("Shisen-Sho, 18 × 8", "四川省 18 × 8"),
        Preset::ShisenLarge => t("Large, 24 × 12", "大盘 24 × 12"),
        Preset::ShisenHuge => t("Huge, 30 × 16", "巨盘 30 × 16"),
        other => other.name(),
    }
}
