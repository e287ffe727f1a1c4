//! The privacy policy as a page of its own, in every language and without a script.

use anyhow::Result;

use crate::labels;

const PARAGRAPHS: [&str; 5] =
    ["privacy-nothing", "privacy-stored", "privacy-shared", "privacy-web", "privacy-delete"];

pub fn page() -> Result<String> {
    let (mut links, mut sections) = (String::new(), String::new());
    for language in labels::languages()? {
        let text =
            |id| language.plain(id).map(|text| text.replace('&', "&amp;").replace('<', "&lt;"));
        let (code, direction) =
            (&language.code, if language.is_right_to_left()? { "rtl" } else { "ltr" });
        links += &format!(
            "<a href=\"#{code}\" lang=\"{code}\"><bdi>{}</bdi></a>\n",
            text("language-name")?
        );
        sections += &format!(
            "<section id=\"{code}\" lang=\"{code}\" dir=\"{direction}\">\n<h2>{}</h2>\n",
            text("privacy")?
        );
        for id in PARAGRAPHS {
            sections += &format!("<p>{}</p>\n", text(id)?);
        }
        sections += "</section>\n";
    }
    Ok(super::packaged("privacy.html")?.replace("LINKS", &links).replace("SECTIONS", &sections))
}
