#include "symbols.hpp"

namespace mw::conc {
namespace {

using namespace script::con;
using Object = Value::Object;

// A list with an item for each entry of a map, made from its key and its value.
template <typename Map, typename Describe>
Value::List list_of(const Map& map, Describe describe) {
    Value::List items;
    items.reserve(map.size());
    for (const auto& entry : map)
        items.emplace_back(describe(entry.first, entry.second));
    return items;
}

Value action_value(const std::optional<Action>& action) {
    if (!action)
        return {};
    return Object{{"name", action->name},     {"first_frame", action->first_frame},
                  {"frames", action->frames}, {"view_type", action->view_type},
                  {"step", action->step},     {"delay", action->delay}};
}

Object actor_value(int tile, const Actor& actor) {
    return {{"tile", tile},
            {"name", actor.name},
            {"useractor", actor.is_user_actor},
            {"enemy", actor.is_enemy},
            {"strength", actor.strength},
            {"action", action_value(actor.first_action)}};
}

Object level_value(LevelSlot slot, const Level& level) {
    return {{"volume", slot.first},
            {"level", slot.second},
            {"file", level.map.name},
            {"title", level.title},
            {"par_seconds", level.par_seconds},
            {"designer_seconds", level.designer_seconds}};
}

Object music_value(LevelSlot slot, const AssetName& track) {
    return {{"volume", slot.first}, {"level", slot.second}, {"file", track.name}};
}

Object sound_value(int number, const Sound& sound) {
    return {{"number", number}, {"name", sound.name}, {"file", sound.file.name}};
}

Object text_value(int number, const std::string& text) {
    return {{"number", number}, {"text", text}};
}

} // namespace

Object symbol_values(const Program& program) {
    Object defines;
    defines.reserve(program.defines.size());
    for (const Define& define : program.defines)
        defines.push_back({define.name, define.value});
    return {{"defines", std::move(defines)},
            {"actors", list_of(program.actors, actor_value)},
            {"volumes", list_of(program.volume_names, text_value)},
            {"skills", list_of(program.skill_names, text_value)},
            {"levels", list_of(program.levels, level_value)},
            {"music", list_of(program.music, music_value)},
            {"sounds", list_of(program.sounds, sound_value)},
            {"quotes", list_of(program.quotes, text_value)},
            {"voxels", voxel_values(program.voxels)},
            {"gamestartup", Value::List(program.startup.begin(), program.startup.end())}};
}

Value::List voxel_values(std::span<const script::VoxelDefinition> voxels) {
    Value::List items;
    for (const script::VoxelDefinition& voxel : voxels) {
        Value::List tiles;
        for (const script::TileRange& range : voxel.tiles)
            for (int tile = range.first; tile <= range.last; ++tile)
                tiles.emplace_back(tile);
        items.emplace_back(
            Object{{"file", voxel.model.name},
                   {"tiles", std::move(tiles)},
                   {"sprites", Value::List(voxel.sprites.begin(), voxel.sprites.end())},
                   {"scale", voxel.scale},
                   {"flags", Value::List(voxel.flags.begin(), voxel.flags.end())},
                   {"found", voxel.model.file.has_value()}});
    }
    return items;
}

} // namespace mw::conc
