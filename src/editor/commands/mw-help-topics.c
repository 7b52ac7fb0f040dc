#include "mw-help-topics.h"

#include "mw-help.h"
#include "mw-kind-dialogs.h"

/* The first thing that applies wins, from the most particular to the most general. */
static const char *
choose_page (const MwCommandContext *context)
{
  gboolean shows_campaign = mw_sidebar_shows_campaign (context->sidebar);

  if (context->page == NULL && context->book != NULL)
    return mw_kind_dialogs[MW_KIND_BOOK].help_page;
  if (context->page == NULL)
    return shows_campaign ? "campaigns" : "index";

  const MwTool *tool = mw_toolbox_get_tool (context->toolbox);
  const char *kind_page = mw_kind_dialogs[context->map->kind].help_page;

  if (mw_page_get_mode (context->page) != MW_PAGE_EDITING)
    return mw_page_get_mode (context->page) == MW_PAGE_WALKING ? "3d" : kind_page;
  if (tool->uses_stamp || mw_sidebar_shows_stamps (context->sidebar))
    return "stamps";
  if (mw_changes_bar_is_shown (mw_page_get_changes_bar (context->page))
      || (mw_map_get_info (context->map)->has_floors
          && (tool->revises || g_strcmp0 (tool->group, mw_tool_move.id) == 0)))
    return "revising";
  if (tool->has_menu)
    return "arranging";
  if (mw_page_shows_play_page (context->page))
    return g_settings_get_boolean (context->settings, "show-balance") ? "balance" : "playtest";
  if (mw_page_shows_3d (context->page))
    return "3d";
  if (mw_underlay_get_image (mw_session_get_underlay (context->session)) != NULL)
    return "tracing";
  if (tool != &mw_tool_brush)
    return "editing";

  return shows_campaign ? "campaigns" : kind_page;
}

void
mw_help_show_for_context (const MwCommandContext *context)
{
  mw_help_show (context->window, choose_page (context));
}
