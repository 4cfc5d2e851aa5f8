//! No two faces of a built-in set may share a picture or a name.
#![cfg(feature = "cli")]

use std::collections::HashSet;

use resvg::{tiny_skia, usvg};

#[test]
fn every_face_differs_from_every_other_at_28_pixels() {
    for (set, count) in [("stickers", 18), ("nature", 36), ("mahjong", 42)] {
        let sheet = std::fs::read_to_string(format!("site/art/{set}.svg")).unwrap();
        let shared = sheet.lines().find(|line| line.starts_with("<defs>")).unwrap_or("");
        let faces: Vec<&str> = sheet.split("<svg data-name=").skip(1).collect();
        let draw = |face: &&str| {
            let art = face.lines().nth(1).unwrap();
            let svg = format!(
                "<svg xmlns='http://www.w3.org/2000/svg' width='28' height='28' viewBox='0 0 64 72'>{shared}{art}</svg>"
            );
            let mut canvas = tiny_skia::Pixmap::new(28, 28).unwrap();
            canvas.fill(tiny_skia::Color::WHITE);
            resvg::render(
                &usvg::Tree::from_str(&svg, &Default::default()).unwrap(),
                Default::default(),
                &mut canvas.as_mut(),
            );
            canvas.take()
        };
        let pictures: Vec<Vec<u8>> = faces.iter().map(draw).collect();
        assert_eq!(faces.iter().map(|face| face.split('"').nth(1)).collect::<HashSet<_>>().len(), count);
        for (one, other) in (0..count).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let differs = |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 60);
            let differing = pictures[one].chunks(4).zip(pictures[other].chunks(4)).filter(differs).count();
            assert!(differing >= 25, "{set}: faces {one} and {other} differ in {differing} pixels");
        }
    }
}
