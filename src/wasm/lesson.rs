//! The exports behind the page's and the element's lessons.

use tsify::Ts;
use wasm_bindgen::{Clamped, prelude::*};
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::{
    input::{self, from_recipe},
    output::typed,
};
use crate::{
    Error,
    error::Result,
    lesson::{Explanation, Layer, Lesson, Look, MethodOutline, Outline, Scene, Script, View, overview},
};

/// A recipe is a construction's four numbers, the text of a still square, or a script.
fn lesson(recipe: &JsValue) -> Result<Box<dyn Lesson>> {
    if let Some(text) = recipe.as_string() {
        return Ok(Box::new(Script::still(&text)?));
    }
    #[cfg(feature = "bindings-full")]
    if !recipe.is_instance_of::<js_sys::Float64Array>() {
        let script: Script = tsify::Tsify::from_js(recipe).map_err(|_| input::foreign_recipe())?;
        return Ok(Box::new(script));
    }
    Ok(Box::new(from_recipe(&recipe.unchecked_ref::<js_sys::Float64Array>().to_vec())?))
}

fn layer_named(name: &str) -> Layer {
    if name == "groups" { Layer::Groups } else { Layer::Places }
}

#[wasm_bindgen]
pub fn outline(recipe: &JsValue) -> Result<Ts<Outline>> {
    Ok(typed(&lesson(recipe)?.outline()))
}

#[wasm_bindgen(js_name = methodOutline)]
pub fn method_outline(recipe: &[f64]) -> Result<Ts<MethodOutline>> {
    Ok(typed(&from_recipe(recipe)?.method_outline()))
}

#[wasm_bindgen]
pub fn scene(
    recipe: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Area")] window: &JsValue,
    at: &JsValue,
    landed: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Look")] look: &str,
    path: bool,
    #[wasm_bindgen(unchecked_param_type = "Layer | undefined")] colors: &JsValue,
) -> Result<Ts<Scene>> {
    let look = match look {
        "step" => Look::Step,
        "phase" => Look::Phase,
        "intro" => Look::Intro,
        "figure" => Look::Figure,
        "panel" => Look::Panel,
        "task" => Look::Task,
        _ => return Err(Error::invalid_option("look", "a look")),
    };
    let colors = colors.as_string().as_deref().map(layer_named);
    let view = View { at: input::index(at), landed: input::index(landed), look, path, colors };
    Ok(typed(&lesson(recipe)?.scene(input::area(window), view)?))
}

#[wasm_bindgen]
pub fn explain(recipe: &JsValue, index: &JsValue) -> Result<Ts<Explanation>> {
    Ok(typed(&lesson(recipe)?.explain(input::index(index))?))
}

/// Fills a canvas that is `side` pixels each way with the whole square.
#[wasm_bindgen]
pub fn paint(
    recipe: &[f64],
    at: &JsValue,
    context: &CanvasRenderingContext2d,
    side: u32,
) -> std::result::Result<(), JsValue> {
    let pixels = overview::pixels(&from_recipe(recipe)?, input::index(at), side)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), side)?;
    context.put_image_data(&image, 0.0, 0.0)
}

#[cfg(feature = "bindings-full")]
#[wasm_bindgen(js_name = layerOutline)]
pub fn layer_outline(
    recipe: &[f64],
    #[wasm_bindgen(unchecked_param_type = "Layer")] layer: &str,
) -> Result<Ts<crate::lesson::layers::LayerOutline>> {
    Ok(typed(&from_recipe(recipe)?.layer_outline(layer_named(layer))))
}

#[cfg(feature = "bindings-full")]
#[wasm_bindgen(js_name = layerScene)]
pub fn layer_scene(
    recipe: &[f64],
    #[wasm_bindgen(unchecked_param_type = "Layer")] layer: &str,
    #[wasm_bindgen(unchecked_param_type = "Area")] window: &JsValue,
    at: &JsValue,
) -> Result<Ts<Scene>> {
    Ok(typed(&from_recipe(recipe)?.layer_scene(layer_named(layer), input::area(window), input::index(at))?))
}
