#include "game/buildeng/manifests/addon_json.hpp"

#include "base/name.hpp"
#include "base/spelling.hpp"
#include "base/text_file.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace mw::build {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_manifest_size = 1 << 20;

constexpr std::string_view required_keys[] = {"id", "type", "game", "title", "version"};
constexpr std::string_view known_keys[] = {
    "id",          "type",     "game",       "title",    "version",      "author",
    "con_main",    "def_main", "rts",        "ini",      "release_date", "description",
    "con_modules", "rff_main", "rff_sound",  "startmap", "dependencies", "incompatibles",
    "def_modules", "options",  "executables"};
constexpr std::string_view add_on_types[] = {"TC", "Map", "Mod", "Official"};

// The launcher allows a comma before a closing bracket, and JSON does not.
std::string without_trailing_commas(std::string text) {
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (in_string && text[at] == '\\') {
            ++at;
        } else if (text[at] == '"') {
            in_string = !in_string;
        } else if (!in_string && text[at] == ',') {
            const std::size_t next = text.find_first_not_of(" \t\r\n", at + 1);
            if (next != std::string::npos && (text[next] == ']' || text[next] == '}'))
                text[at] = ' ';
        }
    }
    return text;
}

class AddonJsonReader {
public:
    AddonJsonReader(const ArchivedFile& file, Findings& findings)
        : manifest_{file}, findings_(findings) {}

    AddonJson read(const Json& top) && {
        check_keys(top);
        manifest_.id = text(top, "id");
        read_game(member(top, "game", Json::value_t::object));
        manifest_.con_main = text(top, "con_main");
        manifest_.con_modules = texts(top, "con_modules");
        manifest_.def_main = text(top, "def_main");
        manifest_.def_modules = texts(top, "def_modules");
        manifest_.ini = text(top, "ini");
        manifest_.rff_main = text(top, "rff_main");
        manifest_.rff_sound = text(top, "rff_sound");
        manifest_.rts = text(top, "rts");
        manifest_.start_map = text(member(top, "startmap", Json::value_t::object), "file");
        for (const Json& option : member(top, "options", Json::value_t::array))
            for (const auto& file : member(option, "parameters", Json::value_t::object).items())
                manifest_.optional_files.push_back(file.key());
        const Json& needs = member(top, "dependencies", Json::value_t::object);
        for (const Json& other : member(needs, "addons", Json::value_t::array))
            manifest_.dependencies.push_back(text(other, "id"));
        return std::move(manifest_);
    }

private:
    void refuse(std::string_view key, const std::string& cause) {
        findings_.push_back({&manifest_refused,
                             manifest_.file.origin(),
                             cause + ", so the launcher does not list the add-on",
                             {object("key", key)}});
    }

    // Null if it is absent, or of another type.
    const Json& member(const Json& parent, std::string_view key, Json::value_t type) {
        static const Json absent;
        const auto found = parent.find(key);
        if (found == parent.end() || found->is_null())
            return absent;
        if (found->type() == type)
            return *found;
        refuse(key, fmt::format("{} is of type {} and must be of type {}", key, found->type_name(),
                                Json(type).type_name()));
        return absent;
    }

    std::string text(const Json& parent, std::string_view key) {
        const Json& value = member(parent, key, Json::value_t::string);
        return value.is_null() ? "" : value.get<std::string>();
    }

    std::vector<std::string> texts(const Json& parent, std::string_view key) {
        std::vector<std::string> all;
        for (const Json& item : member(parent, key, Json::value_t::array)) {
            if (item.is_string())
                all.push_back(item.get<std::string>());
            else
                refuse(key, fmt::format("{} must list only file names", key));
        }
        return all;
    }

    void check_keys(const Json& top) {
        for (const std::string_view key : required_keys)
            if (!top.contains(key))
                refuse(key, fmt::format("the key {} is missing", key));
        for (const auto& item : top.items())
            if (std::ranges::count(known_keys, item.key()) == 0)
                refuse(item.key(), fmt::format("there is no key {}{}", item.key(),
                                               did_you_mean(item.key(), known_keys)));
        text(top, "title");
        text(top, "version");
        if (const std::string type = text(top, "type");
            !type.empty() && std::ranges::none_of(add_on_types, [&](std::string_view known) {
                return equal_ignoring_case(known, type);
            }))
            refuse("type", fmt::format("the type {} is none of TC, Map and Mod", type));
    }

    void read_game(const Json& game) {
        const std::string name = text(game, "name");
        manifest_.game = build_game_named(name);
        if (!game.is_null() && manifest_.game == nullptr)
            refuse("game", name.empty() ? "the game has no name"
                                        : fmt::format("there is no game {}", name));
    }

    AddonJson manifest_;
    Findings& findings_;
};

Json parse_manifest(const ArchivedFile& file) {
    if (file.entry->size > max_manifest_size)
        fail(file.origin(), "a manifest of more than 1 MiB is not read");
    try {
        Json top = Json::parse(without_trailing_commas(std::string(read_text(file.read()).text())));
        if (!top.is_object())
            fail(file.origin(), "not a manifest: it holds no JSON object");
        return top;
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        fail(file.origin(), "not JSON: {}", what.substr(what.find("] ") + 2));
    }
}

} // namespace

const Rule manifest_refused{
    "manifest-refused", Severity::error, "The launcher refuses an addon.json.",
    "It must have id, type, game, title and version, and no key that the launcher does not know. "
    "Keys are in small letters. Correct the key that the message names."};

std::vector<std::pair<std::string_view, std::string>> AddonJson::named_files() const {
    std::vector<std::pair<std::string_view, std::string>> named{
        {"con_main", con_main}, {"def_main", def_main},   {"ini", ini},
        {"rff_main", rff_main}, {"rff_sound", rff_sound}, {"rts", rts},
        {"startmap", start_map}};
    const auto add = [&](std::string_view key, std::span<const std::string> names) {
        for (const std::string& name : names)
            named.emplace_back(key, name);
    };
    add("con_modules", con_modules);
    add("def_modules", def_modules);
    add("options", optional_files);
    std::erase_if(named, [](const auto& pair) { return pair.second.empty(); });
    return named;
}

std::vector<AddonJson> read_addon_json(const Archive& add_on, Findings& findings) {
    std::vector<AddonJson> manifests;
    for (const Entry& entry : add_on.entries()) {
        if (!has_extension(entry.name, ".json") || !matches_wildcard("addon*", entry.name) ||
            leaf_of(entry.name) != entry.name)
            continue;
        try {
            const ArchivedFile file{add_on, &entry};
            manifests.push_back(AddonJsonReader(file, findings).read(parse_manifest(file)));
        } catch (const Error& error) {
            findings.push_back(unreadable(error));
        }
    }
    std::stable_partition(manifests.begin(), manifests.end(), [](const AddonJson& manifest) {
        return !equal_ignoring_case(manifest.file.name(), "addon.json");
    });
    return manifests;
}

} // namespace mw::build
