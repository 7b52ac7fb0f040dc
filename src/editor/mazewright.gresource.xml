<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/mazewright/Mazewright">
    <file>style.css</file>
    <file>dialogs/mw-campaign-dialog.ui</file>
    <file>dialogs/mw-export-dialog.ui</file>
    <file>dialogs/mw-generate-dialog.ui</file>
    <file>window/mw-page.ui</file>
    <file>window/mw-welcome.ui</file>
    <file>window/mw-window.ui</file>
    <file>panels/mw-attributes-panel.ui</file>
    <file>panels/mw-maze-panel.ui</file>

    <file>examples/courtyard.json</file>
    <file>examples/first-steps.dqm</file>
    <file>examples/old-aqueduct.dqm</file>
    <file>examples/winding.txt</file>

    <file>icons/scalable/actions/mw-brush-symbolic.svg</file>
    <file>icons/scalable/actions/mw-carve-symbolic.svg</file>
    <file>icons/scalable/actions/mw-eraser-symbolic.svg</file>
    <file>icons/scalable/actions/mw-fill-symbolic.svg</file>
    <file>icons/scalable/actions/mw-line-symbolic.svg</file>
    <file>icons/scalable/actions/mw-mirror-across-symbolic.svg</file>
    <file>icons/scalable/actions/mw-mirror-down-symbolic.svg</file>
    <file>icons/scalable/actions/mw-picker-symbolic.svg</file>
    <file>icons/scalable/actions/mw-rectangle-symbolic.svg</file>
    <file>icons/scalable/actions/mw-select-symbolic.svg</file>
    <file>icons/scalable/actions/mw-stamp-symbolic.svg</file>
    <file>icons/scalable/actions/mw-type-symbolic.svg</file>
    <file>icons/scalable/apps/org.mazewright.Mazewright.svg</file>
  </gresource>
</gresources>
