//! `export`.
#![cfg(feature = "cli")]

mod program;

use std::fs;
use std::io::Cursor;
use std::path::Path;

use image::{ImageEncoder, ImageFormat, Rgb, RgbImage, RgbaImage};
use program::run_in;

#[test]
fn one_file_is_small_replaces_only_its_own_kind_and_refuses_what_cannot_work() {
    let folder = tempfile::tempdir().unwrap();
    let export = |args: &str| run_in(folder.path(), &format!("export {args} --one-file"), "");
    assert_eq!([0; 2].map(|_| export("out/game.html").0), [0; 2]);
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 1);
    assert!(fs::metadata(folder.path().join("out/game.html")).unwrap().len() <= 3_000_000);

    fs::write(folder.path().join("mine.html"), "mine").unwrap();
    for (args, why) in [
        ("mine.html", "is not a game from Lianlian"),
        ("out", "is a folder"),
        ("game", "ending .html"),
        ("game.html --rooms https://rooms.example", "cannot be used with"),
        ("mine.html/game.html", "cannot write"),
    ] {
        let (status, _, error) = export(args);
        assert!(status == 2 && error.contains(why), "{error}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("mine.html")).unwrap(), "mine");
}

#[test]
fn export_leaves_another_site_alone_and_replaces_its_own() {
    for name in ["index.html", "sw.js", "manifest.webmanifest"] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), "mine").unwrap();
        let (status, _, error) = run_in(folder.path(), "export .", "");
        assert!(status == 2 && error.contains(name), "{error}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), "mine");
        fs::remove_file(folder.path().join(name)).unwrap();
        assert_eq!([0; 2].map(|_| run_in(folder.path(), "export .", "").0), [0; 2]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }
}

#[cfg(unix)]
#[test]
fn an_export_that_runs_out_of_room_leaves_the_live_files_whole() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "export .", "");
    let release =
        || fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()).find(|path| path.is_dir());
    let page = || fs::read(release().unwrap().join("pkg/page_bg.wasm")).unwrap();
    let (before, mut shell) = (page(), std::process::Command::new("sh"));
    shell.args(["-c", "trap '' XFSZ; ulimit -f 100; exec \"$0\" export .", env!("CARGO_BIN_EXE_lianlian")]);
    assert_eq!(shell.current_dir(folder.path()).output().unwrap().status.code(), Some(2));
    assert!(page() == before && fs::read_dir(folder.path()).unwrap().count() == 4);
}

/// The notes, and the published pictures.
fn edition(files: &[(&str, &[u8])]) -> (String, Vec<RgbImage>) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("in")).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.path().join("in").join(name), bytes).unwrap());
    let notes = run_in(folder.path(), "export out --theme in", "").2;
    let entries = fs::read_dir(folder.path().join("out")).unwrap().map(|entry| entry.unwrap().path());
    let release = entries.filter(|path| path.is_dir()).last().unwrap();
    let picture = |number| image::open(Path::new(&release).join(format!("edition/{number}.jpg"))).ok();
    (notes, (1..).map_while(picture).map(|picture| picture.into_rgb8()).collect())
}

fn encoded(picture: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_that_are_cut_short_or_blank_are_named() {
    let shaded =
        |blue| RgbImage::from_fn(900, 600, |x, y| Rgb([(x / 4) as u8, (x * y % 7 + y / 3) as u8, blue]));
    let (png, jpeg) = (encoded(shaded(0), ImageFormat::Png), encoded(shaded(200), ImageFormat::Jpeg));
    let (notes, pictures) = edition(&[
        ("a.png", &png),
        ("b.jpg", &jpeg),
        ("cut.png", &png[..png.len() / 2]),
        ("cut.jpg", &jpeg[..jpeg.len() / 2]),
        ("clear.png", &encoded(RgbaImage::new(9, 9), ImageFormat::Png)),
        ("none.svg", br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#),
    ]);
    for note in [
        "cut.png: it is cut short",
        "cut.jpg: it is cut short",
        "clear.png: its middle square is blank",
        "none.svg: its",
    ] {
        assert!(notes.contains(note), "{note}: {notes}");
    }
    let corners = |picture: &RgbImage| (picture.width(), [0, 255].map(|x| picture.get_pixel(x, 128)[0] / 20));
    assert_eq!(pictures.iter().map(corners).collect::<Vec<_>>(), [(256, [1, 9]); 2]);
}

#[test]
fn a_colour_profile_is_followed() {
    let (mut png, picture) = (Vec::new(), RgbImage::from_pixel(16, 16, Rgb([200, 100, 50])));
    let mut encoder = image::codecs::png::PngEncoder::new(&mut png);
    encoder.set_icc_profile(moxcms::ColorProfile::new_display_p3().encode().unwrap()).unwrap();
    picture.write_with_encoder(encoder).unwrap();
    let found = edition(&[("wide.png", &png)]).1[0].get_pixel(8, 8).0;
    assert!(
        found.iter().zip([215_u8, 93, 31]).all(|(found, wanted)| found.abs_diff(wanted) <= 3),
        "{found:?}"
    );
}
