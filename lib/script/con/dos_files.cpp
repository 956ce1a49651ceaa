#include "script/con/dos_files.hpp"

#include "base/text.hpp"
#include "script/con/rules.hpp"

namespace mw::script::con {
namespace {

// The root script and one included file share about this much memory.
constexpr std::size_t dos_text_bytes = 290'000;

bool has_titles(std::string_view text) {
    return text.find("definelevelname") != std::string_view::npos ||
           text.find("definevolumename") != std::string_view::npos ||
           text.find("defineskillname") != std::string_view::npos;
}

} // namespace

void check_dos_file(Sources& sources, FileId file, int depth) {
    const std::string_view text = sources.text(file);
    if (text.empty())
        return;
    const Place end{file, static_cast<std::uint32_t>(text.size() - 1)};
    const std::string_view last_line = text.substr(text.rfind('\n') + 1);
    // The game cuts the last two bytes off its root script, taking them for CRLF.
    const bool loses_text =
        depth == 0 &&
        !trim(text.substr(text.size() - std::min<std::size_t>(text.size(), 2))).empty();
    const bool has_bare_line_feeds =
        text.find('\r') == std::string_view::npos && last_line.size() < text.size();

    if (last_line.find("//") != std::string_view::npos || (loses_text && !last_line.empty()))
        sources.report(dos_file_handling, end,
                       "the DOS game misreads a last line that has no line ending; add one");
    // Version control often stores with LF what is checked out with CRLF, so this is no error.
    else if (has_bare_line_feeds && (loses_text || has_titles(text)))
        sources.report(dos_file_handling, Severity::warning, end,
                       "this file's lines end in LF; ship it with CRLF, or the DOS game loses the "
                       "last letter of each title and of the root script");
    if (const std::size_t size = text.size() + (depth > 0 ? sources.text(FileId{}).size() : 0);
        size > dos_text_bytes) {
        Finding& finding =
            sources.report(dos_file_handling, Severity::warning, {file},
                           fmt::format("the DOS game has about {} KB for the root script and one "
                                       "included file together, and this file goes past that",
                                       dos_text_bytes / 1000));
        finding.objects = {object("limit", "text")};
        finding.amount = size;
    }
}

} // namespace mw::script::con
