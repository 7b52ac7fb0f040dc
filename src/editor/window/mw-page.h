/* A page lays out the views and panels of one session. It holds nothing that could be lost.
 *
 * Properties:
 *   mode: an MwPageMode.
 *   shows-3d: the 3D view is shown beside the canvas.
 */

#pragma once

#include "mw-canvas.h"
#include "mw-changes-bar.h"
#include "mw-first-person-view.h"
#include "mw-suggestions-bar.h"

#include <adwaita.h>

#define MW_TYPE_PAGE (mw_page_get_type ())
G_DECLARE_FINAL_TYPE (MwPage, mw_page, MW, PAGE, AdwBin)

typedef enum
{
  MW_PAGE_EDITING,
  MW_PAGE_PLAYING, /* a maze, from above */
  MW_PAGE_WALKING, /* in the first person */
} MwPageMode;

MwPage *mw_page_new (MwSession *session, GSettings *settings);
MwSession *mw_page_get_session (MwPage *self);
MwCanvas *mw_page_get_canvas (MwPage *self);
MwChangesBar *mw_page_get_changes_bar (MwPage *self);
MwSuggestionsBar *mw_page_get_suggestions_bar (MwPage *self);
/* Returns NULL unless the mode is MW_PAGE_WALKING. */
MwFirstPersonView *mw_page_get_walk (MwPage *self);
/* Gives the keyboard focus to the view that is shown. */
void mw_page_focus_view (MwPage *self);

/* Returns the cell under the pointer, or else that of the keyboard cursor. */
MwPoint mw_page_get_pointed_cell (MwPage *self);
/* Pops up a context menu at that cell. @menu must be the same each time. */
void mw_page_show_menu (MwPage *self, GMenuModel *menu);

gboolean mw_page_shows_3d (MwPage *self);
/* These two need a kind of map that has a 3D view. The second lets that view fill the page, or puts
 * it back beside the canvas. */
void mw_page_show_3d (MwPage *self, gboolean shown);
void mw_page_toggle_full_3d (MwPage *self);
void mw_page_show_properties (MwPage *self);
gboolean mw_page_shows_play_page (MwPage *self);

MwPageMode mw_page_get_mode (MwPage *self);
/* The maze must have a start. */
void mw_page_start_playing (MwPage *self);
/* The walk begins at the map's start if @cell is NULL. */
void mw_page_start_walk (MwPage *self, const MwPoint *cell);
/* These two need a level. The second returns FALSE if it has had no playtest since it changed. */
void mw_page_playtest (MwPage *self);
gboolean mw_page_watch_playtest (MwPage *self);
/* Shows the run that is chosen under the balance in the walk-through. */
void mw_page_watch_run (MwPage *self);
/* After a walk, this moves the cursor to where the walk ended. */
void mw_page_resume_editing (MwPage *self);
