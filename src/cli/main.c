/* Finds the command, parses its flags and runs it. */

#include "mw-cli.h"

#include "mw-config.h"
#include "mw-process.h"

#include <glib/gi18n.h>

/* The first command is the default. */
static const MwCliCommand *const commands[] = {
  &mw_command_gen,      &mw_command_regenerate, &mw_command_convert, &mw_command_book,
  &mw_command_playtest, &mw_command_balance,    &mw_command_info,    &mw_command_solve,
  &mw_command_walk,     &mw_command_check,      &mw_command_pack,    &mw_command_thumbnail,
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
  return mw_cli_print ("%s", text->str);
}

/* Every short flag except -h takes a value. */
static gboolean
awaits_value (const GOptionEntry *flags, const char *argument)
{
  if (!g_str_has_prefix (argument, "--"))
    return argument[0] == '-' && strlen (argument) == 2;

  while (flags->long_name != NULL && !g_str_equal (flags->long_name, argument + 2))
    flags++;

  return flags->long_name != NULL && flags->arg != G_OPTION_ARG_NONE;
}

/* Splits -s19x7 into two arguments, because GLib would take it for five flags. */
static GStrv
detach_values (const GOptionEntry *flags, GStrv given)
{
  g_autoptr (GStrvBuilder) detached = g_strv_builder_new ();
  gboolean has_flags = TRUE;
  const char *before = "";

  for (GStrv at = given; *at != NULL; at++)
    {
      const char *argument = *at, flag[] = { '-', argument[*argument == '-'], '\0' };
      gboolean is_flag = has_flags && *argument == '-' && strlen (argument) > 2
                         && g_ascii_isalpha (flag[1]) && !awaits_value (flags, before);

      g_strv_builder_add_many (detached, is_flag ? flag : argument, is_flag ? argument + 2 : NULL,
                               NULL);
      has_flags &= !g_str_equal (argument, "--");
      before = argument;
    }

  return g_strv_builder_end (detached);
}

/* Returns the GOptionEntry array of @command, whose values go into @cli. */
static GArray *
list_flags (const MwCliCommand *command, MwCli *cli)
{
  GArray *flags = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));

  for (const GOptionEntry *flag = command->flags; flag != NULL && flag->long_name != NULL; flag++)
    g_array_append_vals (flags, flag, 1);
  if (command->features & (MW_CLI_GENERATES | MW_CLI_REGENERATES))
    mw_cli_recipe_add_flags (&cli->request, flags, (command->features & MW_CLI_REGENERATES) != 0);
  if (command->features & MW_CLI_WRITES)
    mw_cli_output_add_flags (&cli->output, flags);
  if (command->kinds != 0)
    mw_cli_input_add_flags (&cli->input, flags);

  return flags;
}

/* Parses @argv, which starts with the name of the program or of the command, into @cli. */
static gboolean
parse (const MwCliCommand *command, MwCli *cli, GStrv argv, GError **error)
{
  static GStrv arguments;
  g_autoptr (GOptionContext) context = g_option_context_new (command->usage);
  g_autoptr (GArray) flags = list_flags (command, cli);
  g_autofree char *description = command->describe != NULL ? command->describe () : NULL;

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_description (context, description);
  g_option_context_add_main_entries (context, (GOptionEntry *) flags->data, GETTEXT_PACKAGE);

  arguments = detach_values ((GOptionEntry *) flags->data, argv);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;

  cli->arguments = arguments + 1;

  /* GLib leaves "--" in when an argument after it starts with a dash. */
  for (GStrv at = cli->arguments; *at != NULL; at++)
    if (g_str_equal (*at, "--"))
      {
        g_free (*at);
        memmove (at, at + 1, (g_strv_length (at + 1) + 1) * sizeof *at);
        break;
      }

  guint count = g_strv_length (cli->arguments);

  if (count < command->n_arguments[0])
    return mw_fail (error, MW_ERROR_OPTION, _ ("An argument is missing; see --help"));
  if (count > command->n_arguments[1])
    return mw_fail (error, MW_ERROR_OPTION,
                    _ ("“%s” is one argument too many; a file to write goes after -o"),
                    cli->arguments[command->n_arguments[1]]);

  return mw_cli_input_resolve (&cli->input, command->kinds, error);
}

int
main (int argc, char **argv)
{
  static MwCli cli;
  g_autoptr (GError) error = NULL;
  const char *first = argc > 1 ? argv[1] : "-";
  gboolean named = *first != '-';
  const MwCliCommand *command = named ? find_command (first) : commands[0];

  mw_process_init ();
  mw_process_fail_without_memory ("mazewright-cli");

  if (g_str_equal (first, "--version"))
    return mw_cli_print ("mazewright-cli " MW_VERSION "\n");
  if (g_str_equal (first, "--help") || g_str_equal (first, "-h") || g_str_equal (first, "help"))
    return print_overview ();

  if (command == NULL)
    return mw_cli_fail_with (
        NULL, MW_ERROR_OPTION,
        _ ("There is no command “%s”; a file goes after one, as in “info FILE”; see --help"),
        first);

  g_autofree char *program = g_strconcat ("mazewright-cli ", command->name, NULL);

  g_set_prgname (program);
  if (!parse (command, &cli, argv + named, &error))
    return mw_cli_fail (NULL, error);
  if ((command->features & MW_CLI_LOADS)
      && (cli.source = mw_cli_load (&cli.input, cli.arguments[0], &error)) == NULL)
    return mw_cli_fail (cli.arguments[0], error);

  return command->run (&cli);
}
