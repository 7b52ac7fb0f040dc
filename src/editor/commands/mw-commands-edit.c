/* The commands for Undo, the clipboard, the mirror, and the choice of the tool and of its ink,
 * which is the tile or wall that it paints. */

#include "mw-clipboard.h"
#include "mw-commands.h"
#include "mw-exporting.h"

#include <glib/gi18n.h>

static void
undo_or_redo (const MwCommandContext *context)
{
  mw_undo_manager_undo_or_redo (context->undo, context->argument);
}

static gboolean
can_undo_or_redo (const MwCommandContext *context)
{
  return mw_undo_manager_can_undo_or_redo (context->undo, context->argument);
}

static void
choose_tool (const MwCommandContext *context)
{
  if (mw_tool_find (context->target) != NULL)
    mw_toolbox_set_tool (context->toolbox, mw_tool_find (context->target));

  /* The keyboard cursor and the Type tool get their keys only while the view has the focus. */
  mw_page_focus_view (context->page);
}

static const char *
get_tool (const MwCommandContext *context)
{
  return mw_toolbox_get_tool (context->toolbox)->id;
}

static void
choose_ink (const MwCommandContext *context)
{
  const MwInk *ink =
      mw_kind_tools_find_ink (mw_toolbox_get_kind_tools (context->toolbox), context->target);

  if (ink != NULL)
    mw_toolbox_set_ink (context->toolbox, ink);
}

static const char *
get_ink (const MwCommandContext *context)
{
  return mw_toolbox_get_ink (context->toolbox)->id;
}

static void
step_ink (const MwCommandContext *context)
{
  mw_toolbox_step_ink (context->toolbox, context->argument);
}

static void
swap_inks (const MwCommandContext *context)
{
  mw_toolbox_swap_inks (context->toolbox);
}

static void
ask_for_ink (const MwCommandContext *context)
{
  mw_page_focus_view (context->page);
  mw_toolbox_ask_for_ink (context->toolbox);
}

static void
change_size (const MwCommandContext *context)
{
  mw_toolbox_change_size (context->toolbox, context->argument);
}

static void
copy (const MwCommandContext *context)
{
  mw_clipboard_copy (context->session, context->argument);
}

static void
copy_as_image (const MwCommandContext *context)
{
  g_autoptr (MwOptions) options =
      mw_export_recall_options (context->settings, &mw_format_png, context->map->kind);

  mw_export_to_clipboard_async (context->window, context->session, options, NULL, NULL);
}

static void
paste (const MwCommandContext *context)
{
  MwCommandContext destination = *context;

  if (context->argument || context->page == NULL)
    destination.session = NULL;
  mw_command_context_focus_view (context);
  mw_clipboard_paste (&destination);
}

static gboolean
is_mirrored (const MwCommandContext *context)
{
  return (mw_toolbox_get_mirror (context->toolbox) & context->argument) != 0;
}

static void
toggle_mirror (const MwCommandContext *context)
{
  mw_toolbox_set_mirror (context->toolbox,
                         mw_toolbox_get_mirror (context->toolbox) ^ context->argument);
}

static gboolean
has_mirror (const MwCommandContext *context)
{
  return mw_toolbox_get_mirror (context->toolbox) != 0;
}

/* Moves the axis, counted in half cells, to the middle of the selection or the pointed cell. */
static void
mirror_here (const MwCommandContext *context)
{
  MwRect area = mw_command_context_get_area (context, mw_page_get_pointed_cell (context->page));

  mw_toolbox_set_axis (context->toolbox,
                       MW_POINT (2 * area.x + area.width, 2 * area.y + area.height));
}

static gboolean
analysis_was_cancelled (const MwCommandContext *context)
{
  return mw_analysis_get_state (mw_session_get_analysis (context->session))
         == MW_ANALYSIS_CANCELLED;
}

static void
check_again (const MwCommandContext *context)
{
  mw_analysis_run_again (mw_session_get_analysis (context->session));
}

const MwCommand mw_edit_commands[] = {
  { "win.undo", N_ ("Undo"), "<Control>z", 0, undo_or_redo, MW_UNDO, .text_action = "text.undo",
    .is_enabled = can_undo_or_redo },
  { "win.redo", N_ ("Redo"), "<Control><Shift>z|<Control>y", 0, undo_or_redo, MW_REDO,
    .text_action = "text.redo", .is_enabled = can_undo_or_redo },
  { "win.cut", N_ ("Cu_t"), "<Control>x", MW_SQUARE_MAPS, copy, TRUE, .ends_stroke = TRUE,
    .needs_selection = TRUE },
  { "win.copy", N_ ("_Copy"), "<Control>c", MW_SQUARE_MAPS, copy, FALSE, .ends_stroke = TRUE },
  { "win.copy-as-image", N_ ("Copy as _Image"), "<Control><Shift>c", MW_ANY_MAP, copy_as_image,
    .ends_stroke = TRUE },
  { "win.paste", N_ ("_Paste"), "<Control>v", 0, paste },
  { "win.paste-as-new", N_ ("Paste as _New"), "<Control><Shift>v", 0, paste, TRUE },
  { "win.mirror-horizontally", N_ ("Mirror Left and Right"), "m", MW_SQUARE_MAPS, toggle_mirror,
    MW_MIRROR_ACROSS, .is_on = is_mirrored },
  { "win.mirror-vertically", N_ ("Mirror Top and Bottom"), "<Shift>m", MW_SQUARE_MAPS,
    toggle_mirror, MW_MIRROR_DOWN, .is_on = is_mirrored },
  { "win.mirror-here", N_ ("Move the Mirror _Here"), "<Control>m", MW_SQUARE_MAPS, mirror_here,
    .is_enabled = has_mirror },
  { "win.smaller-brush", N_ ("Smaller Brush"), "bracketleft", MW_ANY_MAP, change_size, -1 },
  { "win.larger-brush", N_ ("Larger Brush"), "bracketright", MW_ANY_MAP, change_size, 1 },
  { "win.previous-ink", N_ ("Previous Tile in the Palette"), "comma", MW_ANY_MAP, step_ink, -1 },
  { "win.next-ink", N_ ("Next Tile in the Palette"), "period", MW_ANY_MAP, step_ink, 1 },
  { "win.ink-by-key", N_ ("Choose a Tile by Its Character"), "k", MW_ANY_MAP, ask_for_ink },
  { "win.swap-inks", N_ ("Swap the Last Two Tiles"), "q", MW_ANY_MAP, swap_inks },
  { "win.check-again", N_ ("Check Again"), NULL, MW_ANY_DOCUMENT, check_again,
    .is_enabled = analysis_was_cancelled },
  { "win.tool", NULL, NULL, MW_ANY_MAP, choose_tool, .get_choice = get_tool },
  { "win.ink", NULL, NULL, MW_ANY_MAP, choose_ink, .get_choice = get_ink },
  { NULL },
};
