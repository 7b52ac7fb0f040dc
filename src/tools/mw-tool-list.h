/* Included once for the declarations and once for mw_tools.
 * In the order of the toolbar. */

MW_TOOL (mw_tool_brush)
MW_TOOL (mw_tool_eraser)
MW_TOOL (mw_tool_line)
MW_TOOL (mw_tool_rectangle)
MW_TOOL (mw_tool_fill)
MW_TOOL (mw_tool_picker)
MW_TOOL (mw_tool_carve)
MW_TOOL (mw_tool_select)
MW_TOOL (mw_tool_stamp)
MW_TOOL (mw_tool_type)
