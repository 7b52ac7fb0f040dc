#include "mw-cli.h"

#include "mw-cli-io.h"
#include "mw-config.h"

#include <glib/gi18n.h>

/* The first is the default. */
static const MwCliCommand *const commands[] = {
  &mw_command_gen,      &mw_command_regenerate, &mw_command_convert, &mw_command_book,
  &mw_command_playtest, &mw_command_info,       &mw_command_solve,   &mw_command_walk,
  &mw_command_check,    &mw_command_thumbnail,
};

static const MwCliCommand *
find_command (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];

  return NULL;
}

static MwExit
print_overview (void)
{
  g_autoptr (GString) text =
      g_string_new (_ ("Usage: mazewright-cli [COMMAND] [OPTION…]\n\nCommands:\n"));

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));

  g_string_append (
      text, _ ("\nWithout a command, gen is run. Each command has --help, and there is --version.\n"
               "A file named - is standard input or output.\n"
               "Exit status: 0 done, 1 bad input or a failed check, 2 wrong usage.\n"));
  return mw_cli_print (text->str);
}

/* Every short flag but -h takes one. Of a long one, only GLib's help can tell. */
static gboolean
awaits_value (GOptionContext *context, const char *argument)
{
  if (argument[0] != '-' || argument[1] != '-')
    return argument[0] == '-' && strlen (argument) == 2;

  g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);
  g_autofree char *usage = g_strconcat (" ", argument, "=", NULL);

  return strstr (help, usage) != NULL;
}

/* Makes -s19x7 two arguments, which GLib would take for five flags. */
static void
detach_values (GOptionContext *context, GStrv *arguments)
{
  g_autoptr (GStrvBuilder) detached = g_strv_builder_new ();
  g_auto (GStrv) given = *arguments;
  gboolean has_flags = TRUE;
  const char *before = "";

  for (GStrv at = given; *at != NULL; at++)
    {
      const char *argument = *at, flag[] = { '-', argument[*argument == '-'], '\0' };
      gboolean is_flag = has_flags && *argument == '-' && strlen (argument) > 2
                         && g_ascii_isalpha (flag[1]) && !awaits_value (context, before);

      g_strv_builder_add_many (detached, is_flag ? flag : argument, is_flag ? argument + 2 : NULL,
                               NULL);
      has_flags &= !g_str_equal (argument, "--");
      before = argument;
    }

  *arguments = g_strv_builder_end (detached);
}

gboolean
mw_cli_parse (GOptionContext *context, GStrv *arguments, guint min_others, guint max_others,
              GError **error)
{
  detach_values (context, arguments);
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  /* GLib leaves this in when a name after it starts with a dash. */
  for (GStrv at = *arguments + 1; *at != NULL; at++)
    if (g_str_equal (*at, "--"))
      {
        g_free (*at);
        memmove (at, at + 1, (g_strv_length (at + 1) + 1) * sizeof *at);
        break;
      }

  guint others = g_strv_length (*arguments) - 1;

  if (others < min_others)
    return mw_fail (error, MW_ERROR_OPTION, _ ("An argument is missing; see --help"));
  if (others > max_others)
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("“%s” is one argument too many; a file to write goes after -o"),
                    (*arguments)[max_others + 1]);

  return TRUE;
}

MwExit
mw_cli_run (int argc, char **argv)
{
  const char *first = argc > 1 ? argv[1] : "-";
  gboolean named = *first != '-';
  const MwCliCommand *command = named ? find_command (first) : commands[0];

  if (g_str_equal (first, "--version"))
    return mw_cli_print ("mazewright-cli " MW_VERSION "\n");
  if (g_str_equal (first, "--help") || g_str_equal (first, "-h") || g_str_equal (first, "help"))
    return print_overview ();

  if (command == NULL)
    {
      g_autoptr (GError) error = NULL;

      mw_fail (&error, MW_ERROR_OPTION,
               _ ("There is no command “%s”; a file goes after one, as in “info FILE”; see --help"),
               first);
      return mw_cli_fail (NULL, error);
    }

  g_autofree char *program = g_strconcat ("mazewright-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (command->arguments);
  g_auto (GStrv) arguments = g_strdupv (argv + named);

  g_set_prgname (program);
  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  return command->run (context, &arguments);
}
