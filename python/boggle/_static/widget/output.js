// After a reload, JupyterLab no longer lets the kernel update a cell's output. The page then has
// to put the review there itself, or the saved notebook would hold only a widget that is gone.

const WIDGET = "application/vnd.jupyter.widget-view+json";

/** In any other notebook, this does nothing. */
export function replaceOutput(model, { replaces, data }) {
  for (const { outputs } of model.widget_manager?.context?.model?.cells ?? []) {
    for (let index = 0; index < (outputs?.length ?? 0); index++) {
      if (outputs.get(index).data[WIDGET]?.model_id === replaces) {
        outputs.set(index, { output_type: "display_data", data, metadata: {} });
      }
    }
  }
}
