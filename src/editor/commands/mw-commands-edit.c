#include "mw-clipboard.h"
#include "mw-commands.h"
#include "mw-exporting.h"

#include <glib/gi18n.h>

static void
travel (const MwCall *call)
{
  mw_undo_manager_travel (call->undo, call->variant);
}

static gboolean
can_travel (const MwCall *call)
{
  return mw_undo_manager_can_travel (call->undo, call->variant);
}

static void
choose_tool (const MwCall *call)
{
  if (mw_tool_find (call->target) != NULL)
    mw_toolbox_set_tool (call->toolbox, mw_tool_find (call->target));

  /* The cursor and the Type tool get their keys only while the view has the focus. */
  mw_page_focus_view (call->page);
}

static const char *
get_tool (const MwCall *call)
{
  return mw_toolbox_get_tool (call->toolbox)->id;
}

static void
choose_ink (const MwCall *call)
{
  const MwInk *ink =
      mw_kind_tools_find_ink (mw_toolbox_get_kind_tools (call->toolbox), call->target);

  if (ink != NULL)
    mw_toolbox_set_ink (call->toolbox, ink);
}

static const char *
get_ink (const MwCall *call)
{
  return mw_toolbox_get_ink (call->toolbox)->id;
}

static void
step_ink (const MwCall *call)
{
  mw_toolbox_step_ink (call->toolbox, call->variant);
}

static void
swap_inks (const MwCall *call)
{
  mw_toolbox_swap_inks (call->toolbox);
}

static void
ask_for_ink (const MwCall *call)
{
  mw_page_focus_view (call->page);
  mw_toolbox_ask_for_ink (call->toolbox);
}

static void
change_size (const MwCall *call)
{
  mw_toolbox_change_size (call->toolbox, call->variant);
}

static void
copy (const MwCall *call)
{
  mw_clipboard_copy (call->session, call->variant);
}

static void
copy_as_image (const MwCall *call)
{
  g_autoptr (MwOptions) options = mw_export_recall_options (
      call->settings, &mw_format_png, mw_session_get_map (call->session)->kind);

  mw_export_to_clipboard_async (call->window, call->session, options, NULL, NULL);
}

static void
paste (const MwCall *call)
{
  if (call->page != NULL)
    mw_page_focus_view (call->page);

  mw_clipboard_paste (call->window, call->workspace, call->variant ? NULL : call->session);
}

static gboolean
is_mirrored (const MwCall *call)
{
  return (mw_toolbox_get_mirror (call->toolbox) & call->variant) != 0;
}

static void
toggle_mirror (const MwCall *call)
{
  mw_toolbox_set_mirror (call->toolbox, mw_toolbox_get_mirror (call->toolbox) ^ call->variant);
}

static gboolean
has_mirror (const MwCall *call)
{
  return mw_toolbox_get_mirror (call->toolbox) != 0;
}

/* Moves the axis to the middle of the selection, or else of the cell that is pointed at. */
static void
mirror_here (const MwCall *call)
{
  MwPoint cell = mw_page_get_pointed_cell (call->page);
  MwRect area = mw_call_has_selection (call)
                    ? mw_selection_get (mw_session_get_selection (call->session))->bounds
                    : mw_rect_between (cell, cell);

  mw_toolbox_set_axis (call->toolbox, MW_POINT (2 * area.x + area.width, 2 * area.y + area.height));
}

static gboolean
is_unchecked (const MwCall *call)
{
  return mw_analysis_get_state (mw_session_get_analysis (call->session)) == MW_ANALYSIS_CANCELLED;
}

static void
check_again (const MwCall *call)
{
  mw_analysis_run_again (mw_session_get_analysis (call->session));
}

const MwCommand mw_edit_commands[] = {
  { "win.undo", N_ ("Undo"), "<Control>z", 0, travel, MW_UNDO, .text_action = "text.undo",
    .is_enabled = can_travel },
  { "win.redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", 0, travel, MW_REDO,
    .text_action = "text.redo", .is_enabled = can_travel },
  { "win.cut", N_ ("Cu_t"), "<Control>x", MW_ANY_MAP, copy, TRUE, .edits = TRUE,
    .is_enabled = mw_call_has_selection },
  { "win.copy", N_ ("_Copy"), "<Control>c", MW_ANY_MAP, copy, FALSE, .edits = TRUE },
  { "win.copy-as-image", N_ ("Copy as _Image"), "<Control><Shift>c", MW_ANY_MAP, copy_as_image,
    .edits = TRUE },
  { "win.paste", N_ ("_Paste"), "<Control>v", 0, paste },
  { "win.paste-as-new", N_ ("Paste as _New"), "<Control><Shift>v", 0, paste, TRUE },
  { "win.mirror-horizontally", N_ ("Mirror Left and Right"), "m", MW_ANY_MAP, toggle_mirror,
    MW_MIRROR_ACROSS, .is_on = is_mirrored },
  { "win.mirror-vertically", N_ ("Mirror Top and Bottom"), "<Shift>m", MW_ANY_MAP, toggle_mirror,
    MW_MIRROR_DOWN, .is_on = is_mirrored },
  { "win.mirror-here", N_ ("Move the Mirror _Here"), "<Control>m", MW_ANY_MAP, mirror_here,
    .is_enabled = has_mirror },
  { "win.smaller-brush", N_ ("Smaller Brush"), "bracketleft", MW_ANY_MAP, change_size, -1 },
  { "win.larger-brush", N_ ("Larger Brush"), "bracketright", MW_ANY_MAP, change_size, 1 },
  { "win.previous-ink", N_ ("Previous Tile in the Palette"), "comma", MW_ANY_MAP, step_ink, -1 },
  { "win.next-ink", N_ ("Next Tile in the Palette"), "period", MW_ANY_MAP, step_ink, 1 },
  { "win.ink-by-key", N_ ("Choose a Tile by Its Character"), "k", MW_ANY_MAP, ask_for_ink },
  { "win.swap-inks", N_ ("Swap the Last Two Tiles"), "q", MW_ANY_MAP, swap_inks },
  { "win.check-again", N_ ("Check Again"), NULL, MW_ANY_MAP, check_again,
    .is_enabled = is_unchecked },
  { "win.tool", NULL, NULL, MW_ANY_MAP, choose_tool, .get_choice = get_tool },
  { "win.ink", NULL, NULL, MW_ANY_MAP, choose_ink, .get_choice = get_ink },
  { NULL },
};
