#include "mw-clipboard.h"
#include "mw-commands.h"
#include "mw-cursor.h"
#include "mw-replace-dialog.h"
#include "mw-resize-dialog.h"
#include "mw-selection.h"

gboolean
mw_call_has_selection (const MwCall *call)
{
  return !mw_rect_is_empty (mw_workbench_get_selection (call->workbench));
}

static void
copy (const MwCall *call)
{
  mw_clipboard_copy (call->window, call->page);
}

static void
cut (const MwCall *call)
{
  copy (call);
  mw_workbench_cut_out (call->workbench);
}

static void
paste (const MwCall *call)
{
  mw_clipboard_paste (call->window);
}

static void
delete_selection (const MwCall *call)
{
  mw_workbench_delete (call->workbench);
}

static void
select_all (const MwCall *call)
{
  mw_workbench_select (call->workbench, call->variant ? mw_map_bounds (mw_page_get_map (call->page))
                                                      : MW_RECT (0, 0, 0, 0));
}

static void
turn (const MwCall *call)
{
  mw_workbench_turn (call->workbench, call->variant);
}

static gboolean
is_mirrored (const MwCall *call)
{
  return (mw_workbench_get_mirror (call->workbench) & call->variant) != 0;
}

static void
toggle_mirror (const MwCall *call)
{
  mw_workbench_set_mirror (call->workbench,
                           mw_workbench_get_mirror (call->workbench) ^ call->variant);
}

static void
replace (const MwCall *call)
{
  mw_replace_dialog_run (call->page);
}

static void
resize (const MwCall *call)
{
  mw_resize_dialog_run (call->page);
}

static void
crop_to_selection (const MwCall *call)
{
  mw_reshape_with_consent (call->page,
                           mw_reshape_to_frame (mw_workbench_get_selection (call->workbench)));
}

static void
crop_to_content (const MwCall *call)
{
  MwRect content = mw_map_find_content (mw_page_get_map (call->page));

  if (!mw_rect_is_empty (content))
    mw_reshape_with_consent (call->page, mw_reshape_to_frame (content));
}

/* The rows and columns meant: the selection's, else the cursor's. */
static MwRect
get_lines (const MwCall *call)
{
  MwPoint cursor = mw_workbench_get_cursor (call->workbench);

  return mw_call_has_selection (call) ? mw_workbench_get_selection (call->workbench)
                                      : mw_rect_between (cursor, cursor);
}

static void
insert_line (const MwCall *call)
{
  MwRect lines = get_lines (call);
  MwSide side = call->variant;
  MwPoint at = { lines.x + (side == MW_SIDE_RIGHT) * lines.width,
                 lines.y + (side == MW_SIDE_BOTTOM) * lines.height };

  mw_reshape_with_consent (call->page, mw_reshape_splice (mw_page_get_map (call->page), at,
                                                          MW_POINT (mw_side_is_upright (side),
                                                                    !mw_side_is_upright (side))));
}

static void
delete_lines (const MwCall *call)
{
  MwRect lines = get_lines (call);
  MwPoint added = call->variant == GTK_ORIENTATION_HORIZONTAL ? MW_POINT (0, -lines.height)
                                                              : MW_POINT (-lines.width, 0);

  mw_reshape_with_consent (call->page, mw_reshape_splice (mw_page_get_map (call->page),
                                                          MW_POINT (lines.x, lines.y), added));
}

const MwCommand mw_arrange_commands[] = {
  { "cut", "<Control>x", MW_NEEDS_MAP, cut, .is_enabled = mw_call_has_selection },
  { "copy", "<Control>c", MW_NEEDS_MAP, copy },
  { "paste", "<Control>v", MW_NEEDS_NOTHING, paste },
  { "delete", "Delete|BackSpace", MW_NEEDS_MAP, delete_selection,
    .is_enabled = mw_call_has_selection },
  { "select-all", "<Control>a", MW_NEEDS_MAP, select_all, TRUE },
  { "select-none", "<Control><Shift>a", MW_NEEDS_MAP, select_all, FALSE,
    .is_enabled = mw_call_has_selection },
  { "flip-horizontally", "x", MW_NEEDS_MAP, turn, MW_FLIP_ACROSS },
  { "flip-vertically", "y", MW_NEEDS_MAP, turn, MW_FLIP_DOWN },
  { "rotate-right", "z", MW_NEEDS_MAP, turn, MW_ROTATE_RIGHT },
  { "rotate-left", "<Shift>z", MW_NEEDS_MAP, turn, MW_ROTATE_LEFT },
  { "mirror-horizontally", "m", MW_NEEDS_MAP, toggle_mirror, MW_MIRROR_ACROSS,
    .is_on = is_mirrored },
  { "mirror-vertically", "<Shift>m", MW_NEEDS_MAP, toggle_mirror, MW_MIRROR_DOWN,
    .is_on = is_mirrored },
  { "replace", "<Control>h", MW_NEEDS_MAP, replace },
  { "resize", "<Control>r", MW_NEEDS_MAP, resize },
  { "crop-to-selection", NULL, MW_NEEDS_MAP, crop_to_selection,
    .is_enabled = mw_call_has_selection },
  { "crop-to-content", NULL, MW_NEEDS_MAP, crop_to_content },
  { "insert-row-above", NULL, MW_NEEDS_MAP, insert_line, MW_SIDE_TOP },
  { "insert-row-below", NULL, MW_NEEDS_MAP, insert_line, MW_SIDE_BOTTOM },
  { "insert-column-left", NULL, MW_NEEDS_MAP, insert_line, MW_SIDE_LEFT },
  { "insert-column-right", NULL, MW_NEEDS_MAP, insert_line, MW_SIDE_RIGHT },
  { "delete-rows", NULL, MW_NEEDS_MAP, delete_lines, GTK_ORIENTATION_HORIZONTAL },
  { "delete-columns", NULL, MW_NEEDS_MAP, delete_lines, GTK_ORIENTATION_VERTICAL },
  { NULL },
};
