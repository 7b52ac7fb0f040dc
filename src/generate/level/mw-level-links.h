/* The links of a level say which of the places that stay lead to which others, by each skill. If a
 * change to an area keeps them, it makes no route harder, wherever the start and the finish are. */

#pragma once

#include "mw-map.h"
#include "mw-region.h"

typedef struct _MwLevelLinks MwLevelLinks;

/* The places that stay are those outside @area, and those of a start or a finish in it. */
MwLevelLinks *mw_level_links_new (const MwMap *level, const MwRegion *area);
void mw_level_links_free (MwLevelLinks *links);
/* Returns whether @changed keeps every link, and has no new place from which there is no way on. */
gboolean mw_level_links_hold (const MwLevelLinks *links, const MwMap *changed);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwLevelLinks, mw_level_links_free)
