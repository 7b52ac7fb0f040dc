/* glTF 2.0 in one file: a header, JSON, and a buffer with the vertices and the textures. */

#include "mw-glb-nodes.h"
#include "mw-images.h"
#include "mw-mesh.h"
#include "mw-tiles.h"

#include <glib/gi18n.h>

#define VERTEX_SIZE (8 * 4) /* position, normal and texel */

/* OpenGL's names for these numbers. */
enum
{
  UNSIGNED_INT = 5125,
  FLOAT = 5126,
  ARRAY_BUFFER = 34962,
  ELEMENT_ARRAY_BUFFER = 34963
};

static const char *const material_names[MW_N_MATERIALS] = { "ground",       "wall",   "terrace-top",
                                                            "terrace-side", "wood",   "steel",
                                                            "stone",        "thorns", "ceiling" };

/* glTF's lists, which grow side by side and refer to each other by index. */
enum
{
  MESHES,
  ACCESSORS,
  VIEWS,
  MATERIALS,
  TEXTURES,
  IMAGES,
  N_LISTS
};

typedef struct
{
  JsonBuilder *lists[N_LISTS];
  int counts[N_LISTS];
  int materials[MW_N_MATERIALS]; /* one more than the index; 0 while unused */
  GString *buffer;
} Scene;

static void
append_word (GString *out, guint32 word)
{
  g_string_append_len (out, (const char *) &(guint32){ GUINT32_TO_LE (word) }, sizeof word);
}

static void
append_float (GString *out, float number)
{
  guint32 word;

  memcpy (&word, &number, sizeof word);
  append_word (out, word);
}

static void
pad (GString *out, char filler)
{
  while (out->len % 4 != 0)
    g_string_append_c (out, filler);
}

/* Ends the entry before it; the last is ended with the list. */
static JsonBuilder *
begin_entry (Scene *scene, int list)
{
  if (scene->counts[list]++ > 0)
    json_builder_end_object (scene->lists[list]);

  return json_builder_begin_object (scene->lists[list]);
}

/* Of the buffer from @start on. */
static void
add_view (Scene *scene, gsize start, int target)
{
  JsonBuilder *json = begin_entry (scene, VIEWS);

  mw_json_put_integer (json, "buffer", 0);
  mw_json_put_integer (json, "byteOffset", (gint64) start);
  mw_json_put_integer (json, "byteLength", (gint64) (scene->buffer->len - start));
  if (target != 0)
    mw_json_put_integer (json, "target", target);
  if (target == ARRAY_BUFFER)
    mw_json_put_integer (json, "byteStride", VERTEX_SIZE);
  pad (scene->buffer, 0);
}

/* Into the last view. Names it as @key of the mesh. */
static JsonBuilder *
add_accessor (Scene *scene, const char *key, const char *type, int offset, guint count)
{
  mw_json_put_integer (scene->lists[MESHES], key, scene->counts[ACCESSORS]);

  JsonBuilder *json = begin_entry (scene, ACCESSORS);

  mw_json_put_integer (json, "bufferView", scene->counts[VIEWS] - 1);
  mw_json_put_integer (json, "byteOffset", offset);
  mw_json_put_integer (json, "componentType", g_str_equal (type, "SCALAR") ? UNSIGNED_INT : FLOAT);
  mw_json_put_integer (json, "count", count);
  mw_json_put_text (json, "type", type);
  return json;
}

static void
add_material (Scene *scene, MwMaterial material)
{
  g_autoptr (cairo_surface_t) texture = cairo_image_surface_create_for_data (
      (guchar *) mw_material_get_texture (material)->levels[0], CAIRO_FORMAT_RGB24, MW_TEXTURE_SIZE,
      MW_TEXTURE_SIZE, 4 * MW_TEXTURE_SIZE);
  JsonBuilder *json = begin_entry (scene, MATERIALS);
  gsize start = scene->buffer->len;

  mw_json_put_text (json, "name", material_names[material]);
  mw_json_begin_object (json, "pbrMetallicRoughness");
  mw_json_put_number (json, "metallicFactor", 0);
  mw_json_begin_object (json, "baseColorTexture");
  mw_json_put_integer (json, "index", scene->counts[TEXTURES]);
  json_builder_end_object (json_builder_end_object (json));
  mw_json_put_integer (begin_entry (scene, TEXTURES), "source", scene->counts[IMAGES]);

  json = begin_entry (scene, IMAGES);
  mw_json_put_text (json, "name", material_names[material]);
  mw_json_put_text (json, "mimeType", "image/png");
  mw_json_put_integer (json, "bufferView", scene->counts[VIEWS]);
  mw_png_write (texture, scene->buffer, NULL, NULL);
  add_view (scene, start, 0);
  scene->materials[material] = scene->counts[MATERIALS];
}

/* Anticlockwise, as seen from outside. */
static void
append_corners (GString *buffer, const MwFace *face)
{
  int first = (face->axis + 2 - face->faces_higher) % MW_N_AXES,
      second = MW_N_AXES - face->axis - first;

  for (int corner = 0; corner < 4; corner++)
    {
      float point[MW_N_AXES] = { face->low[0], face->low[1], face->low[2] };

      point[first] = (corner == 1 || corner == 2 ? face->high : face->low)[first];
      point[second] = (corner >= 2 ? face->high : face->low)[second];
      for (int axis = 0; axis < MW_N_AXES; axis++)
        append_float (buffer, point[axis]);
      for (int axis = 0; axis < MW_N_AXES; axis++)
        append_float (buffer, axis != face->axis ? 0 : face->faces_higher ? 1 : -1);
      append_float (buffer, (float) mw_face_get_texel (face, point).x);
      append_float (buffer, (float) mw_face_get_texel (face, point).y);
    }
}

static void
add_vertices (Scene *scene, const GArray *faces)
{
  double least[MW_N_AXES] = { G_MAXFLOAT, G_MAXFLOAT, G_MAXFLOAT },
         most[MW_N_AXES] = { -G_MAXFLOAT, -G_MAXFLOAT, -G_MAXFLOAT };
  gsize start = scene->buffer->len;

  for (guint i = 0; i < faces->len; i++)
    {
      const MwFace *face = &g_array_index (faces, MwFace, i);

      append_corners (scene->buffer, face);
      for (int axis = 0; axis < MW_N_AXES; axis++)
        {
          least[axis] = MIN (least[axis], face->low[axis]);
          most[axis] = MAX (most[axis], face->high[axis]);
        }
    }

  add_view (scene, start, ARRAY_BUFFER);
  mw_json_begin_object (scene->lists[MESHES], "attributes");
  mw_json_put_numbers (add_accessor (scene, "POSITION", "VEC3", 0, 4 * faces->len), "min", least,
                       MW_N_AXES);
  mw_json_put_numbers (scene->lists[ACCESSORS], "max", most, MW_N_AXES);
  add_accessor (scene, "NORMAL", "VEC3", 3 * 4, 4 * faces->len);
  add_accessor (scene, "TEXCOORD_0", "VEC2", 6 * 4, 4 * faces->len);
  json_builder_end_object (scene->lists[MESHES]);
}

static void
add_triangles (Scene *scene, guint face_count)
{
  static const int corners[6] = { 0, 1, 2, 0, 2, 3 };
  gsize start = scene->buffer->len;

  for (guint i = 0; i < 6 * face_count; i++)
    append_word (scene->buffer, i / 6 * 4 + corners[i % 6]);

  add_view (scene, start, ELEMENT_ARRAY_BUFFER);
  add_accessor (scene, "indices", "SCALAR", 0, 6 * face_count);
}

static void
add_mesh (Scene *scene, const MwMesh *mesh, const char *name)
{
  JsonBuilder *json = begin_entry (scene, MESHES);

  mw_json_put_text (json, "name", name);
  mw_json_begin_list (json, "primitives");
  for (MwMaterial material = 0; material < MW_N_MATERIALS; material++)
    if (mesh->faces[material]->len > 0)
      {
        if (scene->materials[material] == 0)
          add_material (scene, material);
        mw_json_put_integer (json_builder_begin_object (json), "material",
                             scene->materials[material] - 1);
        add_vertices (scene, mesh->faces[material]);
        add_triangles (scene, mesh->faces[material]->len);
        json_builder_end_object (json);
      }
  json_builder_end_array (json);
}

/* Fills @buffer, and returns the JSON. */
static char *
describe (const MwMap *map, const MwMesh *terrain, GString *buffer)
{
  static const char *const keys[N_LISTS] = { "meshes",    "accessors", "bufferViews",
                                             "materials", "textures",  "images" };
  g_autoptr (JsonBuilder) json = json_builder_new ();
  g_autoptr (MwMesh) elevator = mw_mesh_new_elevator ();
  Scene scene = { .buffer = buffer };

  for (int list = 0; list < N_LISTS; list++)
    scene.lists[list] = json_builder_begin_array (json_builder_new ());

  add_mesh (&scene, terrain, "terrain");
  if (map->kind == MW_KIND_LEVEL
      && memchr (map->cells, MW_TILE_ELEVATOR, mw_map_area (map)) != NULL)
    add_mesh (&scene, elevator, "elevator");

  mw_json_begin_object (json_builder_begin_object (json), "asset");
  mw_json_put_text (json, "version", "2.0");
  mw_json_put_text (json, "generator", "Mazewright");
  mw_glb_put_nodes (json_builder_end_object (json), map);

  for (int list = 0; list < N_LISTS; list++)
    {
      g_autoptr (JsonBuilder) entries =
          json_builder_end_array (json_builder_end_object (scene.lists[list]));

      json_builder_add_value (json_builder_set_member_name (json, keys[list]),
                              json_builder_get_root (entries));
    }

  mw_json_begin_list (json, "buffers");
  mw_json_put_integer (json_builder_begin_object (json), "byteLength", (gint64) buffer->len);
  return mw_json_print (
      json_builder_end_object (json_builder_end_array (json_builder_end_object (json))));
}

static MwMesh *
new_terrain (const MwWriting *writing, GError **error)
{
  g_autoptr (MwMesh) mesh = mw_mesh_new (
      writing->map, mw_options_get_flag (writing->options, "ceilings"),
      mw_options_get_number (writing->options, "wall-height"), writing->progress, error);

  if (mesh == NULL || mw_mesh_count_faces (mesh) > 0)
    return g_steal_pointer (&mesh);

  mw_fail (error, MW_ERROR_INPUT, _ ("This map is all void, so it makes no scene"));
  return NULL;
}

static void
append_chunk (GString *out, const char type[4], const GString *content)
{
  append_word (out, content->len);
  g_string_append_len (g_string_append_len (out, type, 4), content->str, (gssize) content->len);
}

static gboolean
write_glb (const MwWriting *writing, GString *out, GError **error)
{
  g_autoptr (MwMesh) terrain = new_terrain (writing, error);

  if (terrain == NULL)
    return FALSE;

  g_autoptr (GString) buffer = g_string_new (NULL);
  g_autofree char *json = describe (writing->map, terrain, buffer);
  g_autoptr (GString) text = g_string_new (json);

  pad (text, ' ');
  append_word (g_string_append (out, "glTF"), 2);
  append_word (out, 12 + 8 + text->len + 8 + buffer->len);
  append_chunk (out, "JSON", text);
  append_chunk (out, "BIN", buffer);
  return TRUE;
}

static gboolean
glimpse_glb (const MwWriting *writing, MwGlimpse *glimpse, GError **error)
{
  g_autoptr (MwMesh) terrain = new_terrain (writing, error);

  if (terrain == NULL)
    return FALSE;

  int triangles = 2 * (int) mw_mesh_count_faces (terrain);

  glimpse->image = mw_mesh_make_picture (terrain, MW_GLIMPSE_SIDE);
  glimpse->summary =
      g_strdup_printf (ngettext ("%d triangle", "%d triangles", triangles), triangles);
  return TRUE;
}

static const MwOptionSpec ceilings = { "ceilings", N_ ("Ceilings"),
                                       N_ ("Close the scene from above"), MW_OPTION_FLAG, "false" };
static const MwOptionSpec wall_height = {
  "wall-height", N_ ("Wall Height"),  N_ ("In tiles"), MW_OPTION_NUMBER, "2", 0.01,
  1000,          .only_for = MW_MAZES
};
static const MwOptionSpec *const options[] = { &ceilings, &wall_height, NULL };

const MwFormat mw_format_glb = {
  .name = "glb",
  .label = N_ ("glTF Scene"),
  .extension = ".glb",
  .also_writes = MW_MAZES | MW_LEVELS,
  .signature = "glTF\x02",
  .is_export = TRUE,
  .is_binary = TRUE,
  .about = N_ ("A 3D scene for Godot, Unity and Blender, with one unit a tile."),
  .options = options,
  .write = write_glb,
  .glimpse = glimpse_glb,
};
