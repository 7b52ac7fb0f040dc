#include "mw-process.h"

#include "mw-config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>

static GStrv user_environment;

/* Unlike SIG_IGN, a handler is not inherited by child processes. */
static void
do_nothing (int number)
{
}

void
mw_process_init (void)
{
  /* A program that is not installed has its catalogues in the build folder. */
  const char *catalogues = g_getenv ("MAZEWRIGHT_LOCALEDIR");

  user_environment = g_get_environ ();
  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, catalogues != NULL ? catalogues : MW_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A file size limit must fail the save, not end the program. */
  signal (SIGXFSZ, do_nothing);
}

GStrv
mw_process_dup_user_environment (void)
{
  return user_environment != NULL ? g_strdupv (user_environment) : g_get_environ ();
}

void
mw_process_give_user_environment (GAppLaunchContext *context)
{
  g_auto (GStrv) environment = mw_process_dup_user_environment ();
  g_auto (GStrv) names = g_listenv ();

  for (GStrv name = names; *name != NULL; name++)
    {
      const char *value = g_environ_getenv (environment, *name);

      if (value != NULL)
        g_app_launch_context_setenv (context, *name, value);
      else
        g_app_launch_context_unsetenv (context, *name);
    }
}

static void
on_glib_error (const char *domain, GLogLevelFlags level, const char *message, gpointer line)
{
  if (strstr (message, "failed to allocate") == NULL)
    {
      g_log_default_handler (domain, level, message, NULL);
      return;
    }

  fputs (line, stderr);
  _exit (EXIT_FAILURE);
}

void
mw_process_fail_without_memory (const char *program)
{
  /* The message is formatted now, while there is still memory for it. */
  char *line =
      g_strdup_printf ("%s: error: %s\n", program, _ ("There is not enough memory for this map"));

  g_log_set_handler_full ("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, line,
                          g_free);
}

void
mw_process_on_termination (GSourceFunc callback, gpointer data)
{
  static const int numbers[] = { SIGTERM, SIGHUP, SIGINT };
  struct sigaction current;

  /* A signal that is ignored, as under nohup, stays ignored. */
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (sigaction (numbers[i], NULL, &current) == 0 && current.sa_handler != SIG_IGN)
      g_unix_signal_add (numbers[i], callback, data);
}
