#pragma once

#include <gio/gio.h>

/* Sets up the locale, translations and signals, and records the environment. Both programs call
 * this first, before anything changes the environment. */
void mw_process_init (void);
/* Returns the environment that mw_process_init() recorded, for programs that this one starts. */
GStrv mw_process_dup_user_environment (void);
/* Gives that environment to the programs that @context launches. */
void mw_process_give_user_environment (GAppLaunchContext *context);
/* From now on, running out of memory prints an error and exits with 1, where GLib would abort. */
void mw_process_fail_without_memory (const char *program);
/* Calls @callback from the main loop when the system or the terminal asks this process to end. */
void mw_process_on_termination (GSourceFunc callback, gpointer data);
