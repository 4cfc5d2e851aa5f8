//! Words for what the picture and theme readers report.

use crate::text::t;

pub fn fault(code: &str) -> &'static str {
    match code {
        "empty" => t("the file is empty", "文件是空的"),
        "not-picture" => t("it is not a picture that this browser can read", "不是这个浏览器能读取的图片"),
        "heic" => t("this browser cannot read HEIC; save it as JPEG", "这个浏览器不支持 HEIC，请另存为 JPEG"),
        "too-large" => t(
            "it is past the limit (100 MB or 260 megapixels a picture, 1 GB a zip)",
            "超出上限（图片 100 MB、2.6 亿像素，压缩包 1 GB）",
        ),
        "too-many" => t(
            "it is past the limit (255 faces a theme, 1,000 files a zip)",
            "超出上限（每个主题 255 张，每个压缩包 1000 个文件）",
        ),
        "duplicate" => t("it is a duplicate", "和已有的重复了"),
        "newer" => t("it comes from a newer version of Lianlian", "它来自更新版本的连连"),
        "storage" => t("this browser's storage is blocked or full", "浏览器存储被禁用或已满"),
        _ => t("it is damaged, encrypted or of another kind", "文件已损坏、被加密或类型不对"),
    }
}
