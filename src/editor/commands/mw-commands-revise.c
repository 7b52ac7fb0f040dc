/* The commands that revise rooms, write notes, and compare the map with its file. */

#include "mw-changes-bar.h"
#include "mw-commands.h"
#include "mw-note-dialog.h"
#include "mw-room-tools.h"
#include "mw-strings.h"

#include <glib/gi18n.h>

static void
revise_room (const MwCommandContext *context)
{
  mw_session_edit (context->session,
                   mw_edit_new_revise_room (context->map, mw_toolbox_get_floors (context->toolbox),
                                            mw_page_get_pointed_cell (context->page),
                                            context->argument));
}

static void
edit_note (const MwCommandContext *context)
{
  mw_note_dialog_show (context->window, context->session, mw_page_get_pointed_cell (context->page));
}

static void
reveal_cell (const MwCommandContext *context)
{
  MwPoint cell;

  if (mw_pair_parse (context->target, ",", &cell.x, &cell.y))
    mw_session_reveal_cell (context->session, mw_rect_clamp (mw_map_bounds (context->map), cell));
}

static gboolean
shows_changes (const MwCommandContext *context)
{
  return mw_changes_bar_is_shown (mw_page_get_changes_bar (context->page));
}

static void
toggle_changes (const MwCommandContext *context)
{
  mw_changes_bar_set_shown (mw_page_get_changes_bar (context->page), !shows_changes (context));
}

static void
step_change (const MwCommandContext *context)
{
  mw_changes_bar_step (mw_page_get_changes_bar (context->page), context->argument);
}

static void
revert_change (const MwCommandContext *context)
{
  mw_changes_bar_revert (mw_page_get_changes_bar (context->page),
                         mw_page_get_pointed_cell (context->page));
}

const MwCommand mw_revise_commands[] = {
  { "win.raise-room", N_ ("_Raise Room"), "<Alt>Up", MW_LEVELS, revise_room, MW_REVISION_RAISE,
    .menu_label = N_ ("_Raise to Floor 2"), .ends_stroke = TRUE },
  { "win.lower-room", N_ ("_Lower Room"), "<Alt>Down", MW_LEVELS, revise_room, MW_REVISION_LOWER,
    .menu_label = N_ ("_Lower to Floor 1"), .ends_stroke = TRUE },
  { "win.duplicate-room", N_ ("D_uplicate Room"), "<Control>d", MW_LEVELS, revise_room,
    MW_REVISION_COPY, .ends_stroke = TRUE },
  { "win.delete-room", N_ ("_Delete Room"), "<Shift>Delete", MW_LEVELS, revise_room,
    MW_REVISION_DELETE, .ends_stroke = TRUE },
  { "win.edit-note", N_ ("Write a _Note"), NULL, MW_LEVELS, edit_note, .ends_stroke = TRUE,
    .asks = TRUE },
  { "win.reveal-cell", NULL, NULL, MW_ANY_MAP, reveal_cell, .takes_target = TRUE },
  { "win.show-changes", N_ ("Show _Changes"), "<Shift>d", MW_ANY_MAP, toggle_changes,
    .is_on = shows_changes },
  { "win.next-change", N_ ("Next Change"), "<Alt>Right", MW_ANY_MAP, step_change, 1,
    .is_enabled = shows_changes },
  { "win.previous-change", N_ ("Previous Change"), "<Alt>Left", MW_ANY_MAP, step_change, -1,
    .is_enabled = shows_changes },
  { "win.revert-change", N_ ("Re_vert This Change"), "<Alt>BackSpace", MW_ANY_MAP, revert_change,
    .ends_stroke = TRUE, .is_enabled = shows_changes },
  { NULL },
};
