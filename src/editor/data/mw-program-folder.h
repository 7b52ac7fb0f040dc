#pragma once

/* Returns the path that @relative names, starting at the folder of the running program. Installed
 * files are found this way, so that any prefix works. */
char *mw_program_folder_resolve (const char *relative);
