#include "mw-reshape.h"
#include "test-command.h"

/* This is the maze of most examples. It has no symmetry, so a mirrored reading differs from it.
 *
 *   +-+-+-+
 *   |  S  |
 *   + +-+ +
 *   | |E  |
 *   +-+-+-+ */
#define WALLS "\"cells\":[\"020\",\"100\"]"
#define MAZE \
  "{\"width\":3,\"height\":2,\"in\":null,\"out\":null," WALLS ",\"start\":[1,0],\"end\":[1,1]}\n"
#define MARKS "'start':{'x':1,'y':0},'end':{'x':1,'y':1}"
#define BITS "[[9,5,3],[14,13,6]]"
#define TILES "[[0,0,0,1],[1,1,0,0],[0,0,0,1],[0,1,0,0]]"

/* Single quotes stand for double quotes. */
static const char *
json (const char *text)
{
  return keep (g_strdelimit (g_strdup (text), "'", '"'));
}

static const char *
read_as_json (const char *text)
{
  g_autoptr (MwSourceFile) source = read_text (json (text), NULL);

  return write_as (source->map, "json", NULL);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (try_read (json (text), NULL, &error));
  assert_contains (error->message, cause);
}

static void
assert_marks (const char *text, MwPoint start, MwPoint end)
{
  g_autoptr (MwSourceFile) source = read_text (json (text), NULL);

  g_assert_true (mw_maze_has_mark_in (source->map, MW_START, start));
  g_assert_true (mw_maze_has_mark_in (source->map, MW_END, end));
}

static void
test_every_layout_gives_the_same_maze (void)
{
  static const char *const layouts[] = {
    "{" MARKS ",'cells':" BITS "}",
    "{" MARKS ",'w':3,'h':2,'data':[9,5,3,14,13,6]}",
    "{'level':{" MARKS ",'rows':['953','ed6']}} // in hexadecimal",
    "{" MARKS ",'right':[[0,0,1],[1,0,1]],'below':[[0,1,0],[1,1,1]]}",
    "{" MARKS ",'right':[[0,0,0],[1,0,0]],'below':[[0,1,0],[0,0,0]]}",
    "{" MARKS ",'vWalls':[[1,0,0,1],[1,1,0,1]],'hWalls':[[1,1,1],[0,1,0],[1,1,1]]}",
    "{" MARKS ",'vertical':[[false,false],[true,false]],'horizontal':[[false,true,false]]}",
    "{" MARKS ",'vertical':[[1,1],[0,1],[0,0],[1,1]],'horizontal':[[1,0,1],[1,1,1],[1,0,1]]}",
    "{" MARKS ",'grid':[[{'right':0,'down':0},{'right':0,'down':1},{'right':1,'down':0}],"
    "[{'right':1,'down':1},{'right':0,'down':1},{'right':1,'down':1}]]}",
    "{" MARKS ",'grid':[[{'walls':[1,0,0,1]},{'walls':[0,1,1,1]}],"
    "[{'walls':[1,0,1,0]},{'walls':[1,0,1,1]}],[{'walls':[1,1,0,0]},{'walls':[0,1,1,0]}]]}",
    "[[{'open':['E','S']},{'open':['E','W'],'isStart':true},{'open':['S','W']}],"
    "[{'open':['N']},{'open':['E'],'is_end':true},{'open':['N','W']}]]",
    "{'cols':3,'rows':2,'start':1,'goal':4,'adjacency':[[1,3],[0,2],[1,5],[0],[5],[2,4]]}",
    "{'width':3,'height':2," MARKS ",'edges':[[0,1],[1,2],[0,3],[2,5],[4,5]]}",
    "{'width':3,'height':2,'start':[0,1],'end':[1,1],'graph':{'0,0':['0,1','1,0'],'0,1':['0,2'],"
    "'0,2':['1,2'],'1,0':[],'1,1':[],'1,2':['1,1']}}",
    "{'start':'b','end':'g','nodes':[{'id':'a','x':0,'y':0,'links':['b','d']},"
    "{'id':'b','x':1,'y':0,'links':['c']},{'id':'c','x':2,'y':0,'links':['f']},"
    "{'id':'d','x':0,'y':1,'links':[]},{'id':'g','x':1,'y':1,'links':[]},"
    "{'id':'f','x':2,'y':1,'links':['g']}]}",
    "{'width':3,'height':2," MARKS ",'walls':[[[1,0],[1,1]],[[0,1],[1,1]]]}",
    "{'start':{'row':1,'col':3},'exit':{'row':3,'col':3},"
    "'maze':['#######','#     #','# ### #','# #   #','#######']}",
    "{'width':3,'height':2," MARKS ",'maze':['#######','#     #','# ### #','# #   #','#######']}",
    "{" MARKS ",'maze':['+--+--+--+','|        |','+  +--+  +','|  |     |','+--+--+--+']}",
    "Here it is:\n```json\n{" MARKS ",'cells':" BITS "}\n```\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_test_message ("%s", layouts[i]);
      g_assert_cmpstr (read_as_json (layouts[i]), ==, MAZE);
    }
}

static void
test_tiles_in_every_spelling (void)
{
  const char *expected = read_as_json ("S..#\n##..\n...#\n.#.E\n");
  static const char *const layouts[] = {
    "{'startX':0,'startY':0,'end_col':3,'end_row':3,'board':" TILES "}",
    "{'entrance':'0,0','goals':[[3,3]],'path':[[0,0],[1,0],[2,0]],'mystery':" TILES "}",
    "{'legend':{'wall':0,'floor':1},'start':[0,0],'end':[3,3],"
    "'grid':[[1,1,1,0],[0,0,1,1],[1,1,1,0],[1,0,1,1]]}",
    "```json\n{'start':[0,0],'end':[3,3],'grid':" TILES "}\n```\n\n",
    "{'size':4,'start':0,'end':15,'tiles':[0,0,0,1,1,1,0,0,0,0,0,1,0,1,0,0]}",
    "{'size':4,'start':{'x':0,'y':0},'end':{'x':3,'y':3},"
    "'obstacles':[{'x':3,'y':0},{'x':0,'y':1},{'x':1,'y':1},{'x':3,'y':2},{'x':1,'y':3}]}",
    "[[{'type':'start'},{'type':'path'},{'type':'path'},{'type':'wall'}],"
    "[{'type':'wall'},{'type':'wall'},{'walkable':true},{'isWall':false}],"
    "[{'type':'path'},{'type':'path'},{'type':'path'},{'walkable':false}],"
    "[{'type':'path'},{'isWall':true},{'type':'path'},{'isWall':false,'isEnd':true}]]",
  };

  for (guint i = 0; i < G_N_ELEMENTS (layouts); i++)
    {
      g_test_message ("%s", layouts[i]);
      g_assert_cmpstr (read_as_json (layouts[i]), ==, expected);
    }
}

static void
test_the_order_of_a_pair_is_never_guessed (void)
{
  const char *both = json ("{'start':[2,0],'end':[3,3],'grid':" TILES "}");

  assert_marks ("{'start':[1,0],'end':[3,3],'grid':" TILES "}", MW_POINT (1, 0), MW_POINT (3, 3));
  assert_marks ("{'start':[0,1],'end':[3,3],'grid':" TILES "}", MW_POINT (1, 0), MW_POINT (3, 3));
  assert_contains (doubt_of (both), "x and y, or row and column");
  assert_contains (cli_output ("info - --json -I pairs=x-y", both), "\"start\":[2,0]");
  assert_contains (cli_output ("info - --json -I pairs=row-column", both), "\"start\":[0,2]");
}

static void
test_a_mark_is_never_dropped (void)
{
  assert_refused ("{'start':[1,1],'grid':" TILES "}", "“start” names no open cell");
  assert_refused ("{'goal':{'x':9,'y':0},'grid':" TILES "}", "“goal” names no open cell");
  assert_refused ("{'seed':NaN,'start':[0,0],\n'grid':" TILES "}", "“NaN” is not JSON");
  assert_marks ("{'start':{'x':'1','y':'0'},'end':'3,3','grid':" TILES "}", MW_POINT (1, 0),
                MW_POINT (3, 3));
  assert_refused ("{'start':'top left','grid':" TILES "}", "“start” names no open cell");
  assert_refused ("{'start':[2,2],'grid':['S..#','##..','...#','.#.E']}", "differs from the mark");
}

static void
test_the_wall_can_be_named (void)
{
  g_assert_cmpstr (cli_output ("solve - -I wall=12 -I floor=7",
                               json ("{'start':{'x':0,'y':0},'end':{'x':0,'y':2},"
                                     "'grid':[[7,7,12,12],[12,7,12,7],[7,7,7,7]]}")),
                   ==, "ESSW\n");
}

static void
test_what_is_not_explained_is_refused (void)
{
  assert_refused ("{'users':[{'name':'Ann'},{'name':'Bo'}]}", "no width and height");
  assert_refused ("{'a':" TILES ",'b':" TILES "}", "second list");
  assert_refused ("{'end':null,'grid':[[0,1,0],[0,1],[0,0,0]]}", "list of 3 values");
  assert_refused ("[[{'isWall':true},{'colour':1},{'isWall':true}]]", "tile at 1, 0");
  assert_refused ("{'width':2,'height':2,'edges':[[0,1],[1,2],[0,2]]}", "neighbours");
  assert_refused ("{'width':3,'height':1,'adjacency':[[1],[0,2],[]]}", "disagree");
  assert_refused ("{'right':[[0,1],[0,1]],'below':[[0,0,0,0,0],[1,1,1,1,1]]}", "lengths");
  assert_refused ("{'width':2000000000,'height':2000000000,'walls':[[0,1],[1,2],[0,2]]}", "4096");
}

static void
test_the_faults_of_the_parser_are_covered (void)
{
  assert_marks ("{/* a */'seed':123456789012345678901234,'\\ud83d':'\\u0000'," MARKS
                ",'cells':" BITS "}",
                MW_POINT (1, 0), MW_POINT (1, 1));
  assert_refused ("{'end':null,'grid':" TILES "}{}", "nothing else");
  assert_refused ("{'end':null,'grid':" TILES ",}", "no comma before");
  assert_refused ("{'end':null 'grid':" TILES "}", "out of place");
  assert_refused ("{'end':null,'grid':[[0,1 0],[0,1,0]]}", "out of place");
  assert_refused ("{'end':null,'grid':[[0,1,0],[0,1", "cut off");
  assert_refused ("{'horizontal':" TILES ",\n'vertical':", "cut off");
  assert_refused ("{'end':null,'grid':" TILES ",'grid':" TILES "}", "“grid” is there twice");
  assert_refused (keep (g_strconcat ("[{'a':", keep (g_strnfill (100000, '[')), NULL)), "limit");
  assert_contains (cli ("info -", json ("{'grid':" TILES ",\n 'start': [1,1]}")).err, ":2:11: ");
}

static void
test_a_dropped_key_is_named_as_it_is (void)
{
  g_autoptr (MwSourceFile) source = read_text (
      json ("{'width':3,'height':2,'\\ud83d\\ude00 \\ud7a3':1,'a\\udc00':2," WALLS "}"), NULL);

  assert_contains (losses_of (source->map, "text", source), "“😀 힣” is dropped");
  assert_contains (losses_of (source->map, "text", source), "“a\xef\xbf\xbd” is dropped");
}

static void
dig_and_move_end (MwMap *maze)
{
  mw_maze_dig (maze, MW_POINT (1, 1));
  mw_maze_set_mark (maze, MW_END, MW_CELL_MARK (MW_POINT (3, 1)));
}

static void
widen_without_start (MwMap *maze)
{
  MwReshape wider = mw_reshape_to_bounds (MW_RECT (0, 0, 5, 4));

  mw_reshape_apply (&wider, maze);
  MW_FOR_EACH_CELL (cell, MW_RECT (4, 0, 1, 4))
    mw_maze_set_cell_type (maze, cell, MW_CELL_SOLID);
  mw_maze_set_mark (maze, MW_START, MW_NO_MARK);
}

static void
test_a_grid_is_saved_in_its_own_text (void)
{
  const char *lists =
      json ("{'width': 4, 'start': [0, 1], 'end': {'y': 3, 'x': 3}, // ours\n"
            "'grid': [[0, 0, 0, 1],\n [1, 1, 0, 0],\n [0, 0, 0, 1],\n [0, 1, 0, 0]]}");

  g_assert_cmpstr (cli_output ("convert -", lists), ==, lists);
  g_assert_cmpstr (
      edited (lists, dig_and_move_end, NULL), ==,
      json ("{'width': 4, 'start': [0, 1], 'end': {'y': 1, 'x': 3}, // ours\n"
            "'grid': [[0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 0, 1],\n [0, 1, 0, 0]]}"));
  g_assert_cmpstr (
      edited (lists, widen_without_start, NULL), ==,
      json ("{'width': 5, 'start': null, 'end': {'y': 3, 'x': 3}, // ours\n"
            "'grid': [[0, 0, 0, 1, 1],\n [1, 1, 0, 0, 1],\n [0, 0, 0, 1, 1],\n [0, 1, 0, 0, 1]]}"));
  g_assert_cmpstr (edited (json ("{'start':[0,0],'rows':['...#','##..','...#','.#.E']}"),
                           dig_and_move_end, NULL),
                   ==, json ("{'start':[0,0],'rows':['...#','#..E','...#','.#..']}"));
}

static void
test_another_layout_is_not_overwritten (void)
{
  const char *text = json ("{" MARKS ",'cells':" BITS "}");

  put_file ("bits.json", text);
  g_assert_cmpint (cli ("convert bits.json -o bits.json", NULL).status, !=, 0);
  g_assert_cmpstr (get_file (scratch_path ("bits.json")), ==, text);
  cli_output ("convert bits.json -o ours.json", NULL);
  g_assert_cmpstr (get_file (scratch_path ("ours.json")), ==, MAZE);
}

static void
test_the_object_of_the_package (void)
{
  const char *written = cli_output ("convert - -f nesw -c layout=package", MAZE);
  g_autoptr (MwSourceFile) source = read_text (written, "maze.json");
  g_autoptr (MwMap) swapped = mw_map_copy (source->map);

  g_assert_true (g_str_has_prefix (
      written, json ("{'width':2,'height':3,'start':[1,0],'end':[1,1],'0':{'0':{'N':true,'E':false,"
                     "'S':false,'W':true,'touched':true},'1':{'N':false,")));
  g_assert_cmpstr (write_as (source->map, "json", NULL), ==, MAZE);
  g_assert_cmpstr (read_as_json (write_as (source->map, "nesw", "layout=package;pretty")), ==,
                   MAZE);

  mw_maze_swap_marks (swapped);
  assert_contains (write_like (swapped, source), json ("'end':[1,0],'0':{'0':"));

  /* The package leaves walls that only one of their cells has, and does not walk through them. */
  g_autoptr (GString) text = g_string_new (written);

  g_assert_cmpuint (g_string_replace (text, json ("'S':true,'W':false,'touched':true},'1'"),
                                      json ("'S':false,'W':false,'touched':true},'1'"), 0),
                    ==, 1);
  g_assert_cmpstr (read_as_json (text->str), ==, MAZE);
}

static void
test_a_real_object_of_the_package (void)
{
  const char *path = corpus_path ("cases/package-object.json");

  if (path != NULL)
    g_assert_cmpstr (cli_output ("solve -", get_file (path)), ==, "SENES\n");
}

/* The table allows some of these files to be refused, but each is in a layout that is read. */
static void
test_the_corpus_opens (void)
{
  const char *table = corpus_path ("wild-more/expected.tsv");
  g_auto (GStrv) rows = g_strsplit (table != NULL ? get_file (table) : "", "\n", -1);

  for (int i = 0; rows[i] != NULL; i++)
    {
      g_auto (GStrv) row = g_strsplit (rows[i], "\t", -1);

      if (row[0] == NULL || !g_str_has_suffix (row[0], ".json"))
        continue;

      const char *info =
          cli_output ("info - --json",
                      get_file (corpus_path (keep (g_strconcat ("wild-more/", row[0], NULL)))));

      assert_contains (info,
                       json (keep (g_strdup_printf (
                           "'width':%s,'height':%s,'in':null,'out':null,'start':[%s],'end':[%s]",
                           row[2], row[3], row[4], row[5]))));
      assert_contains (info, json (keep (g_strdup_printf ("'solution_length':%s,", row[6]))));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/other-json/layouts", test_every_layout_gives_the_same_maze);
  g_test_add_func ("/other-json/tiles", test_tiles_in_every_spelling);
  g_test_add_func ("/other-json/pairs", test_the_order_of_a_pair_is_never_guessed);
  g_test_add_func ("/other-json/marks", test_a_mark_is_never_dropped);
  g_test_add_func ("/other-json/named-wall", test_the_wall_can_be_named);
  g_test_add_func ("/other-json/refusals", test_what_is_not_explained_is_refused);
  g_test_add_func ("/other-json/parser", test_the_faults_of_the_parser_are_covered);
  g_test_add_func ("/other-json/dropped-key", test_a_dropped_key_is_named_as_it_is);
  g_test_add_func ("/other-json/saving-a-grid", test_a_grid_is_saved_in_its_own_text);
  g_test_add_func ("/other-json/no-overwriting", test_another_layout_is_not_overwritten);
  g_test_add_func ("/other-json/package", test_the_object_of_the_package);
  g_test_add_func ("/other-json/real-package", test_a_real_object_of_the_package);
  g_test_add_func ("/other-json/corpus", test_the_corpus_opens);

  return g_test_run ();
}
