//! The row of tools.

use lianlian_locales::t;
use lianlian_model::games::controls::{Command, Prompt, Tool};
use yew::prelude::*;

use super::commands;
use crate::components::{Ui, captioned, primary, use_ui};

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub tools: Vec<Tool>,
    pub prompt: Option<Prompt>,
    /// A battle's.
    pub items: Html,
}

/// A prompt keeps the middle to itself, so that no tool appears where Ready just was.
#[component]
pub fn Tools(ToolsProps { tools, prompt, items }: &ToolsProps) -> Html {
    let ui = use_ui();
    let mut buttons = tools.iter().map(|&offered| tool(&ui, offered));
    html! {
        if let Some(prompt) = prompt {
            <div class="tools prompting">
                <div>{buttons.next()}</div>
                {prompting(&ui, *prompt)}
                <div>{for buttons}</div>
            </div>
        } else {
            <div class="tools">{for buttons}{items.clone()}</div>
        }
    }
}

fn prompting(ui: &Ui, prompt: Prompt) -> Html {
    let ask = |command| primary(ui, commands::name(ui, command), command);
    match prompt {
        Prompt::Ready => ask(Command::EndPreview),
        Prompt::PassTurn => ask(Command::PassTurn),
        Prompt::PickACard => html! { <p class="prompt">{t!(ui, "pick-a-card")}</p> },
    }
}

/// It is never `disabled`, which would drop the keyboard's focus. The model refuses what is not allowed.
fn tool(ui: &Ui, Tool { command, enabled, stock, .. }: Tool) -> Html {
    let name = if command == Command::PlayAgain { t!(ui, "start") } else { commands::name(ui, command) };
    html! {
        <button class="tool" aria-disabled={(!enabled).to_string()} onclick={ui.on(command)}>
            {captioned(commands::picture(command), name)}
            if let Some(left) = stock { <sup>{left}</sup> }
        </button>
    }
}
