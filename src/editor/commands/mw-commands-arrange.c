/* The commands that select, transform and resize a map or a part of it. */

#include "mw-commands.h"
#include "mw-edits.h"
#include "mw-kind-dialogs.h"
#include "mw-menus.h"
#include "mw-replace-dialog.h"
#include "mw-resize-dialog.h"
#include "mw-room-tools.h"
#include "mw-stamp-dialogs.h"

#include <glib/gi18n.h>

static gboolean
has_selection (const MwCommandContext *context)
{
  return !mw_selection_is_empty (mw_session_get_selection (context->session));
}

/* Without a selection, Delete takes what the Move tool highlights in a level. */
static gboolean
can_delete (const MwCommandContext *context)
{
  return has_selection (context)
         || (mw_toolbox_get_tool (context->toolbox)->revises
             && mw_map_get_info (context->map)->has_floors);
}

static void
delete_selection (const MwCommandContext *context)
{
  mw_session_edit (context->session, has_selection (context)
                                         ? mw_edit_new_delete (context->toolbox)
                                         : mw_edit_new_delete_at (
                                             context->map, mw_toolbox_get_floors (context->toolbox),
                                             mw_page_get_pointed_cell (context->page)));
}

static void
select_all (const MwCommandContext *context)
{
  mw_toolbox_release (context->toolbox);
  mw_selection_set (mw_session_get_selection (context->session),
                    context->argument ? &MW_REGION (mw_map_bounds (context->map)) : NULL);
}

static void
invert_selection (const MwCommandContext *context)
{
  mw_session_edit (context->session, mw_edit_new_invert (context->toolbox));
}

static void
select_same (const MwCommandContext *context)
{
  mw_session_edit (
      context->session,
      mw_edit_new_select_like (context->toolbox, mw_page_get_pointed_cell (context->page)));
}

static gboolean
is_editing (const MwCommandContext *context)
{
  return mw_page_get_mode (context->page) == MW_PAGE_EDITING;
}

static void
show_context_menu (const MwCommandContext *context)
{
  mw_page_show_menu (context->page,
                     mw_menus_get (mw_kind_dialogs[context->map->kind].context_menu));
}

static void
flip_or_rotate (const MwCommandContext *context)
{
  mw_session_edit (context->session, mw_edit_new_transform (context->toolbox, context->argument));
}

static void
crop_to_selection (const MwCommandContext *context)
{
  mw_confirm_reshape_async (
      context->window, context->session,
      mw_reshape_to_bounds (mw_selection_get (mw_session_get_selection (context->session))->bounds),
      NULL, NULL);
}

static void
crop_to_content (const MwCommandContext *context)
{
  mw_session_edit (context->session, mw_edit_new_crop_to_content (context->map));
}

/* Returns the rows and columns to insert or delete: those of the selection, else the cursor's. */
static MwRect
get_lines (const MwCommandContext *context)
{
  return mw_command_context_get_area (
      context, mw_cursor_get_cell (mw_toolbox_get_cursor (context->toolbox)));
}

static void
insert_line (const MwCommandContext *context)
{
  MwRect lines = get_lines (context);
  MwSide side = context->argument;
  MwPoint at = { lines.x + (side == MW_SIDE_RIGHT) * lines.width,
                 lines.y + (side == MW_SIDE_BOTTOM) * lines.height };
  MwPoint added =
      mw_side_is_vertical (side) ? MW_POINT (lines.width, 0) : MW_POINT (0, lines.height);
  MwReshape reshape = mw_reshape_splice (context->map, at, added);

  reshape.continues_after = side == MW_SIDE_LEFT || side == MW_SIDE_TOP;
  mw_confirm_reshape_async (context->window, context->session, reshape, NULL, NULL);
}

static void
delete_lines (const MwCommandContext *context)
{
  MwRect lines = get_lines (context);
  MwPoint added = context->argument == GTK_ORIENTATION_HORIZONTAL ? MW_POINT (0, -lines.height)
                                                                  : MW_POINT (-lines.width, 0);

  mw_confirm_reshape_async (context->window, context->session,
                            mw_reshape_splice (context->map, MW_POINT (lines.x, lines.y), added),
                            NULL, NULL);
}

const MwCommand mw_arrange_commands[] = {
  { "win.select-all", N_ ("Select _All"), "<Control>a", MW_ANY_MAP, select_all, TRUE },
  { "win.select-none", N_ ("Select _None"), "<Control><Shift>a", MW_ANY_MAP, select_all, FALSE,
    .needs_selection = TRUE },
  { "win.invert-selection", N_ ("_Invert Selection"), "<Control>i", MW_ANY_MAP, invert_selection,
    .ends_stroke = TRUE },
  { "win.select-same", N_ ("Select All of _This"), "<Shift>w", MW_SQUARE_MAPS, select_same,
    .ends_stroke = TRUE },
  { "win.context-menu", N_ ("Context Menu"), "Menu|<Shift>F10", MW_ANY_MAP, show_context_menu,
    .is_enabled = is_editing },
  { "win.save-stamp", N_ ("S_ave as Stamp"), "<Control>b", MW_SQUARE_MAPS,
    .start_flow = mw_save_stamp_async, .ends_stroke = TRUE, .needs_selection = TRUE, .asks = TRUE },
  { "win.delete", N_ ("_Delete"), "Delete|KP_Delete|BackSpace", MW_ANY_MAP, delete_selection,
    .ends_stroke = TRUE, .is_enabled = can_delete },
  { "win.flip-horizontally", N_ ("Flip _Horizontally"), "x", MW_SQUARE_MAPS, flip_or_rotate,
    MW_FLIP_HORIZONTAL, .ends_stroke = TRUE },
  { "win.flip-vertically", N_ ("Flip _Vertically"), "y", MW_SQUARE_MAPS, flip_or_rotate,
    MW_FLIP_VERTICAL, .ends_stroke = TRUE },
  { "win.rotate-right", N_ ("Rotate _Right"), "z", MW_SQUARE_MAPS, flip_or_rotate, MW_ROTATE_RIGHT,
    .ends_stroke = TRUE },
  { "win.rotate-left", N_ ("Rotate _Left"), "<Shift>z", MW_SQUARE_MAPS, flip_or_rotate,
    MW_ROTATE_LEFT, .ends_stroke = TRUE },
  { "win.replace", N_ ("R_eplace"), "<Control>h", MW_SQUARE_MAPS,
    .start_flow = mw_replace_ink_async, .ends_stroke = TRUE, .asks = TRUE },
  { "win.resize", N_ ("_Resize"), "<Control>r", MW_SQUARE_MAPS, .start_flow = mw_resize_async,
    .ends_stroke = TRUE, .asks = TRUE },
  { "win.crop-to-selection", N_ ("Crop to _Selection"), NULL, MW_SQUARE_MAPS, crop_to_selection,
    .ends_stroke = TRUE, .needs_selection = TRUE },
  { "win.crop-to-content", N_ ("Crop to Content"), NULL, MW_SQUARE_MAPS, crop_to_content,
    .ends_stroke = TRUE },
  { "win.insert-row-above", N_ ("Insert Row _Above"), NULL, MW_SQUARE_MAPS, insert_line,
    MW_SIDE_TOP, .ends_stroke = TRUE },
  { "win.insert-row-below", N_ ("Insert Row _Below"), NULL, MW_SQUARE_MAPS, insert_line,
    MW_SIDE_BOTTOM, .ends_stroke = TRUE },
  { "win.insert-column-left", N_ ("Insert Column _Left"), NULL, MW_SQUARE_MAPS, insert_line,
    MW_SIDE_LEFT, .ends_stroke = TRUE },
  { "win.insert-column-right", N_ ("Insert Column _Right"), NULL, MW_SQUARE_MAPS, insert_line,
    MW_SIDE_RIGHT, .ends_stroke = TRUE },
  { "win.delete-rows", N_ ("Delete R_ows"), NULL, MW_SQUARE_MAPS, delete_lines,
    GTK_ORIENTATION_HORIZONTAL, .ends_stroke = TRUE },
  { "win.delete-columns", N_ ("Delete _Columns"), NULL, MW_SQUARE_MAPS, delete_lines,
    GTK_ORIENTATION_VERTICAL, .ends_stroke = TRUE },
  { NULL },
};
