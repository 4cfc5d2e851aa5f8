//! A description of part of the page. Text only ever becomes text nodes and attribute values.

use std::any::Any;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use crate::app::App;

pub type Handler = Rc<dyn Fn(&mut App, &Event)>;

#[derive(Clone)]
pub struct Action(pub Handler);

impl<F: Fn(&mut App) + 'static> From<F> for Action {
    fn from(action: F) -> Self {
        Self(Rc::new(move |app, _| action(app)))
    }
}

/// Boxed, so that the builder's calls pass one word around: that keeps the module small.
pub struct Node(pub(super) Box<Parts>);

#[derive(Default)]
pub(super) struct Parts {
    /// `tag.class.class`, or empty for text.
    pub selector: &'static str,
    pub text: String,
    /// A node with another key is built afresh, which restarts its animation.
    pub key: u64,
    pub attributes: Vec<(&'static str, String)>,
    pub handlers: Vec<(&'static str, Handler)>,
    pub children: Vec<Node>,
    pub live: Option<web_sys::Node>,
    pub lazy: Option<Box<dyn Lazy>>,
}

/// An element, from `tag.class.class`.
#[inline(never)]
pub fn el(selector: &'static str) -> Node {
    Node(Box::new(Parts { selector, ..Parts::default() }))
}

/// The inputs of an element that is built only when they differ from the last drawing's.
pub trait Lazy: Any {
    fn same_as(&self, other: &dyn Any) -> bool;
    fn build(&self, element: Node) -> Node;
}

pub fn lazy(selector: &'static str, inputs: impl Lazy) -> Node {
    let mut node = el(selector);
    node.0.lazy = Some(Box::new(inputs));
    node
}

/// Holds the place of something that is not shown, so that its siblings are reused.
pub fn nothing() -> Node {
    el("")
}

impl Node {
    #[inline(never)]
    pub fn attr(mut self, name: &'static str, value: &str) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    #[inline(never)]
    pub fn flag(self, name: &'static str, set: bool) -> Self {
        if set { self.attr(name, "") } else { self }
    }

    /// An ARIA state, which is spelled out.
    pub fn state(self, name: &'static str, on: bool) -> Self {
        self.attr(name, if on { "true" } else { "false" })
    }

    pub fn label(self, label: &str) -> Self {
        self.attr("aria-label", label)
    }

    pub fn decorative(self) -> Self {
        self.state("aria-hidden", true)
    }

    pub fn key(mut self, key: u64) -> Self {
        self.0.key = key;
        self
    }

    #[inline(never)]
    pub fn text(self, text: &str) -> Self {
        let mut node = nothing();
        node.0.text = text.into();
        self.child(node)
    }

    #[inline(never)]
    pub fn child(mut self, child: Node) -> Self {
        self.0.children.push(child);
        self
    }

    #[inline(never)]
    pub fn maybe(self, child: Option<Node>) -> Self {
        self.child(child.unwrap_or_else(nothing))
    }

    pub fn children(self, children: impl IntoIterator<Item = Node>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    #[inline(never)]
    pub fn handle(mut self, event: &'static str, handler: Handler) -> Self {
        self.0.handlers.push((event, handler));
        self
    }

    pub fn on(self, event: &'static str, handler: impl Fn(&mut App, &Event) + 'static) -> Self {
        self.handle(event, Rc::new(handler))
    }

    pub fn click(self, action: impl Into<Action>) -> Self {
        self.handle("click", action.into().0)
    }

    /// For inputs, text areas and selects, which all have a `value`.
    pub fn on_value(self, handler: impl Fn(&mut App, String) + 'static) -> Self {
        self.on("input", move |app, event| handler(app, value_of(event)))
    }
}

fn value_of(event: &Event) -> String {
    event.target().map(|field| field.unchecked_into::<HtmlInputElement>().value()).unwrap_or_default()
}
