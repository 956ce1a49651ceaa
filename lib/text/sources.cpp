#include "text/sources.hpp"

#include "base/cut_short.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace mw::script {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr std::string_view utf8_no_break_space = "\xC2\xA0";
constexpr std::size_t longest_quoted_line = 400;
constexpr std::size_t longest_quoted_word = 64;
constexpr int max_hints = 300;

// The games stop reading at a zero byte, and some old editors pad files with them.
std::string_view script_text(const Blob& file) {
    std::string_view text = file.text();
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        fail(file.origin(), "saved as UTF-16, which no game reads; save it as UTF-8 or ANSI");
    const std::size_t zero = text.find('\0');
    if (text.find_first_not_of('\0', zero) != std::string_view::npos)
        throw Error(file.origin(), "not a script: it holds a zero byte", zero);
    text = text.substr(0, zero);
    if (text.ends_with('\x1A')) // The end-of-file mark of DOS.
        text.remove_suffix(1);
    return text.starts_with(utf8_mark) ? text.substr(utf8_mark.size()) : text;
}

std::vector<std::uint32_t> find_line_starts(std::string_view text) {
    const char ending = text.find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<std::uint32_t> starts{0};
    for (auto end = text.find(ending); end != std::string_view::npos;
         end = text.find(ending, end + 1))
        starts.push_back(end + 1);
    return starts;
}

// Where letter case counts, the ports try a name as written, in small letters and in capitals.
bool is_tried_for(const std::string& on_disk, const std::string& written) {
    return on_disk == written || on_disk == to_lower(written) || on_disk == to_upper(written);
}

} // namespace

FileId Sources::add_root(Blob file) {
    return add(std::move(file), std::nullopt);
}

FileId Sources::add(Blob file, std::optional<Place> included_at) {
    if (file.bytes().size() > max_source_bytes - bytes_)
        fail(file.origin(), "scripts of more than {} MB in all are not read",
             max_source_bytes >> 20);
    bytes_ += file.bytes().size();
    const std::string_view text = script_text(file);
    files_.push_back({std::move(file), text, included_at});
    return static_cast<FileId>(files_.size() - 1);
}

std::optional<FileId> Sources::include(std::string_view name, Place at, Severity if_missing) {
    const auto file = look_up(name, at, missing_include, if_missing);
    return file ? include(*file, at) : std::nullopt;
}

std::optional<FileId> Sources::include(const FoundFile& file, Place at) {
    if (!may_include(file.origin(), at))
        return std::nullopt;
    try {
        return add(file.read(), at);
    } catch (const Error& error) {
        report(unreadable_file, at, error.what()).objects = {object("file", file.name())};
        return std::nullopt;
    }
}

bool Sources::may_include(const Origin& file, Place place) {
    int depth = 0;
    const Path path = Path(file.file).lexically_normal();
    for (std::optional<Place> step = place; step; step = at(step->file).included_at, ++depth) {
        const Origin& open = origin(step->file);
        if (open.entry == file.entry && Path(open.file).lexically_normal() == path) {
            report(
                include_cycle, place,
                fmt::format("{} is still being read, so this include would never end", file.name()))
                .objects = {object("file", file.name())};
            return false;
        }
    }
    if (depth < max_include_depth && files_.size() < max_source_files)
        return true;
    give_up(place, "includes",
            fmt::format("includes go more than {} deep or number more than {}", max_include_depth,
                        max_source_files));
    return false;
}

std::optional<FoundFile> Sources::refer(std::string_view name, Place at, Severity if_missing,
                                        FileUse use) {
    std::optional<FoundFile> file = look_up(name, at, missing_file, if_missing);
    references_.back().use = use;
    return file;
}

std::optional<FoundFile> Sources::look_up(std::string_view name, Place place, const Rule& rule,
                                          Severity if_missing) {
    std::optional<FoundFile> file = search_.find(name);
    references_.push_back({std::string(name), place, file});
    if (!file) {
        report(rule, if_missing, place,
               fmt::format("there is no file {}{}", name, spend_hint() ? search_.hint(name) : ""))
            .objects = {object("file", name)};
    } else if (file->is_loose() && !is_tried_for(file->name(), tidy_path(name))) {
        report(file_name_case, place,
               fmt::format("{} is spelled {} on disk, so only Windows is sure to find it", name,
                           file->name()))
            .objects = {object("file", name)};
    } else if (file->is_loose() && name.find('\\') != name.npos) {
        report(file_name_case, place,
               fmt::format("{} has a backslash, so only Windows finds it as a loose file; write /",
                           name))
            .objects = {object("file", name)};
    }
    return file;
}

bool Sources::has_byte_order_mark(FileId file) const {
    return at(file).blob.text().starts_with(utf8_mark);
}

int Sources::line(Place place) const {
    const File& file = at(place.file);
    if (file.line_starts.empty())
        file.line_starts = find_line_starts(file.text);
    return std::ranges::upper_bound(file.line_starts, place.offset) - file.line_starts.begin();
}

int Sources::column(Place place) const {
    const int number = line(place);
    return static_cast<int>(place.offset - at(place.file).line_starts[number - 1] + 1);
}

std::string Sources::describe(Place place) const {
    return fmt::format("{}:{}", origin(place.file).describe(), line(place));
}

Finding Sources::finding(const Rule& rule, Place place, std::string message) const {
    const File& file = at(place.file);
    TextPosition position{line(place), column(place)};
    const std::uint32_t start = file.line_starts[position.line - 1];
    if (std::size_t(position.column) <= longest_quoted_line) {
        const std::string_view text = file.text.substr(start, longest_quoted_line);
        position.source_line = text.substr(0, text.find_first_of("\r\n"));
    }
    for (auto step = file.included_at; step; step = at(step->file).included_at)
        position.included_from.push_back(describe(*step));
    Finding made{&rule, file.blob.origin(), std::move(message),
                 {},    rule.severity,      std::move(position)};
    const std::string_view ahead = file.text.substr(place.offset, longest_quoted_word);
    if (const std::string_view word = ahead.substr(0, ahead.find_first_of(" \t\r\n"));
        !word.empty())
        made.objects = {object("word", word)};
    return made;
}

Finding& Sources::report(const Rule& rule, Severity severity, Place place, std::string message) {
    const bool is_error = severity == Severity::error;
    if (is_error && ++errors_ > max_errors)
        give_up(place, "errors", fmt::format("there are more than {} errors", max_errors));
    if (gave_up())
        return overflow_.emplace(Finding{&rule});
    if (!is_error && findings_.size() >= max_findings) {
        leave_out(place);
        return overflow_.emplace(Finding{&rule});
    }
    findings_.push_back(finding(rule, place, std::move(message)));
    Finding& added = findings_.back();
    added.severity = severity;
    // Code copied from a web page often has these, and nothing shows it.
    if (is_error && added.text_position->source_line.find(utf8_no_break_space) != std::string::npos)
        added.message += " (this line has a no-break space, which the game takes for no space)";
    return added;
}

void Sources::leave_out(Place place) {
    if (!left_out_) {
        left_out_ = findings_.size();
        findings_.push_back(
            cut_short(origin(FileId{}), "findings",
                      fmt::format("after {} findings, warnings and notes are left out, from {} on",
                                  max_findings, describe(place))));
    }
    std::optional<double>& count = findings_[*left_out_].amount;
    count = count.value_or(0) + 1;
}

void Sources::give_up(Place place, std::string_view limit, std::string_view why) {
    if (std::exchange(gave_up_, true))
        return;
    findings_.push_back(
        finding(script_too_large, place, fmt::format("{}, so the rest was not checked", why)));
    findings_.back().objects = {object("limit", limit)};
}

void Sources::set_amount(std::string_view limit, double amount) {
    for (Finding& finding : findings_)
        if (const Object* named = finding.find("limit"); named != nullptr && named->name() == limit)
            finding.amount = amount;
}

bool Sources::spend_hint() {
    return ++hints_ <= max_hints;
}

std::vector<Origin> Sources::files() const {
    std::vector<Origin> origins;
    std::set<std::string> seen;
    for (const File& file : files_)
        if (seen.insert(file.blob.origin().describe()).second)
            origins.push_back(file.blob.origin());
    return origins;
}

std::size_t Sources::line_count() const {
    std::size_t lines = 0;
    for (std::uint32_t file = 0; file < files_.size(); ++file)
        if (const std::size_t size = files_[file].text.size(); size > 0)
            lines += line({FileId{file}, static_cast<std::uint32_t>(size - 1)});
    return lines;
}

} // namespace mw::script
