forbidden-include:
  summary: A file includes one of a layer that its own does not use, or a header that its layer forbids.
  why: One include is all that it takes to tie the core to the user interface.
  help: Move the shared code down a layer, or add the layer to 'uses' if the design has changed.
  example:
    files:
      repogate.yaml: |
        layers:
          core: {paths: core}
          ui: {paths: ui, uses: core}
      core/model.cpp: "#include \"ui/panel.h\"\n"
      ui/panel.h: "int panel();\n"
    mend: echo > core/model.cpp
