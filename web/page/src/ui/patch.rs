//! Brings the document in line with a description, touching only what differs from the last one.

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, Event, HtmlElement, HtmlInputElement};

use super::node::{Handler, Node, Parts, el};
use crate::browser::document;

pub struct Screen {
    root: Element,
    shown: Vec<Node>,
}

impl Screen {
    pub fn inside(root: Element) -> Self {
        root.set_text_content(None);
        Self { root, shown: Vec::new() }
    }

    pub fn show(&mut self, node: Node) {
        let mut next = vec![node];
        patch_children(&self.root, std::mem::take(&mut self.shown), &mut next, false);
        self.shown = next;
    }

    /// The innermost handler for an event.
    pub fn handler(&self, event: &Event) -> Option<Handler> {
        let (target, kind) = (event.target()?.dyn_into::<web_sys::Node>().ok()?, event.type_());
        let (mut nodes, mut found) = (&self.shown, None);
        while let Some(Node(parts)) =
            nodes.iter().find(|node| node.0.live.as_ref().is_some_and(|live| live.contains(Some(&target))))
        {
            found = parts.handlers.iter().find(|handler| handler.0 == kind).or(found);
            nodes = &parts.children;
        }
        found.map(|handler| handler.1.clone())
    }
}

fn patch_children(parent: &web_sys::Node, old: Vec<Node>, new: &mut [Node], in_svg: bool) {
    let mut old = old.into_iter();
    for Node(parts) in new {
        match old.next() {
            Some(Node(last)) if (last.selector, last.key) == (parts.selector, parts.key) => {
                patch(*last, parts, in_svg)
            }
            last => {
                let live = create(parts.selector, in_svg);
                patch(Parts { live: Some(live.clone()), ..Parts::default() }, parts, in_svg);
                let _ = match last.and_then(|last| last.0.live) {
                    Some(last) => parent.replace_child(&live, &last),
                    None => parent.append_child(&live),
                };
            }
        }
    }
    for live in old.filter_map(|node| node.0.live) {
        let _ = parent.remove_child(&live);
    }
}

fn create(selector: &str, in_svg: bool) -> web_sys::Node {
    let (tag, classes) = selector.split_once('.').unwrap_or((selector, ""));
    let element = match tag {
        "" => return document().create_text_node("").into(),
        _ if in_svg || tag == "svg" => document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag),
        _ => document().create_element(tag),
    };
    let element = element.unwrap_throw();
    if !classes.is_empty() {
        set(&element, "class", Some(&classes.replace('.', " ")));
    }
    element.into()
}

fn patch(last: Parts, parts: &mut Parts, in_svg: bool) {
    if let Some(inputs) = parts.lazy.take() {
        if last.lazy.as_deref().is_some_and(|before| inputs.same_as(before)) {
            return *parts = last;
        }
        *parts = *inputs.build(el(parts.selector)).0;
        parts.lazy = Some(inputs);
    }
    let Some(live) = last.live else { return };
    if last.text != parts.text {
        live.set_node_value(Some(&parts.text));
    }
    // Children first: a select's value needs its options.
    patch_children(&live, last.children, &mut parts.children, in_svg || parts.selector.starts_with("svg"));
    if last.attributes != parts.attributes {
        for (name, _) in
            last.attributes.iter().filter(|old| parts.attributes.iter().all(|new| new.0 != old.0))
        {
            set(live.unchecked_ref(), name, None);
        }
        for (name, value) in parts.attributes.iter().filter(|new| !last.attributes.contains(new)) {
            set(live.unchecked_ref(), name, Some(value));
        }
    }
    parts.live = Some(live);
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    let field: &HtmlInputElement = element.unchecked_ref();
    match (name, value) {
        // The content security policy allows styles through this property, but not as an attribute.
        ("style", _) => element.unchecked_ref::<HtmlElement>().style().set_css_text(value.unwrap_or("")),
        ("checked", _) => field.set_checked(value.is_some()),
        // Setting what was just typed would disturb an input method.
        (".value", Some(value)) if field.value() != value => field.set_value(value),
        (".value", _) => {}
        (_, Some(value)) => drop(element.set_attribute(name, value)),
        (_, None) => drop(element.remove_attribute(name)),
    }
}
