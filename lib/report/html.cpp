#include "report/html.hpp"

#include "base/text.hpp"

namespace mw::html {
namespace {

constexpr std::string_view style = R"(
:root { color-scheme: light dark; --line: #8884; --error: #e5484d; --warning: #c98a00; --note: #3e8ed0 }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 84rem; margin: 2rem auto; padding: 0 1.5rem }
h1 { margin-bottom: 0 }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--line) }
code, figcaption, .summary { opacity: .75 }
.gallery { display: flex; flex-wrap: wrap; gap: 1rem; align-items: flex-end }
figure { margin: 0 }
img { display: block; max-width: 100%; image-rendering: pixelated; outline: 1px solid var(--line) }
figcaption { font-size: 13px }
.findings { list-style: none; padding: 0 }
.findings li { margin: .4rem 0; padding-left: .7rem; border-left: 3px solid var(--tone); overflow-wrap: anywhere }
.findings b { color: var(--tone) }
.error { --tone: var(--error) } .warning { --tone: var(--warning) } .note { --tone: var(--note) }
)";

std::string base64(ByteView bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    text.reserve((bytes.size() + 2) / 3 * 4);
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - start);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i)
            group |= bytes[start + i] << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

} // namespace

std::string escape(std::string_view text) {
    std::string escaped;
    for (const char c : printable(text)) {
        if (c == '&' || c == '<' || c == '>' || c == '"' || c == '\'')
            escaped += fmt::format("&#{};", int{c});
        else
            escaped += c;
    }
    return escaped;
}

std::string figure(ByteView png, std::string_view caption) {
    return fmt::format("<figure><img alt=\"{1}\" src=\"data:image/png;base64,{0}\">"
                       "<figcaption>{1}</figcaption></figure>\n",
                       base64(png), escape(caption));
}

std::string finding_list(std::span<const Finding> findings) {
    std::string items;
    for (const Finding& finding : findings)
        items +=
            fmt::format("<li class=\"{0}\"><b>{0}</b> {1} <code>{2}</code></li>\n",
                        name_of(finding.severity), escape(finding.message), finding.rule->name);
    return items.empty() ? items : "<ul class=\"findings\">\n" + items + "</ul>\n";
}

std::string page(std::string_view title, std::string_view summary, std::string_view body_html) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
<h1>{0}</h1>
<p class="summary">{2}</p>
{3}</html>
)",
                       escape(title), style, escape(summary), body_html);
}

} // namespace mw::html
