#pragma once

#include "mw-campaign-change.h"
#include "test-support.h"

/* Gives this process a home folder of its own, so that its trash, drafts and journals are apart
 * from the user's. Call it before g_test_init(). */
void use_scratch_home (void);

/* Describes everything under @folder: names, modes, the targets of links, and the content of
 * files. */
const char *describe_folder (const char *folder);
/* Lists the levels of @folder as "a>b b>c c", in the order of the sidebar. A broken link ends in
 * "?". */
const char *describe_links (const char *folder);
MwCampaign *load_campaign (const char *folder);
/* Takes @change, which must work, and returns its inverse. */
MwCampaignChange *apply_change (MwCampaignChange *change);
