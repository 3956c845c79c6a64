//! The one clock in the browser's engine.

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

#[cfg(not(target_arch = "wasm32"))]
fn milliseconds() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() * 1000.0
}

/// Gives the share of `millis` that has passed since this call.
pub(crate) fn budget(millis: u32) -> impl Fn() -> f32 + Sync {
    let start = milliseconds();
    move || ((milliseconds() - start) / f64::from(millis.max(1))) as f32
}
