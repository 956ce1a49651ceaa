#include "report/html.hpp"

#include "base/outputs.hpp"
#include "base/text.hpp"

#include <kainjow/mustache.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace mw::html {
namespace {

namespace mustache = kainjow::mustache;

std::string template_text(std::string_view name) {
    static const std::map<std::string_view, std::string_view> templates{
#include "report/templates.inc"
    };
    return std::string(templates.at(name));
}

struct ToMustache {
    mustache::data operator()(std::nullptr_t) const { return false; }
    mustache::data operator()(bool truth) const { return truth; }
    mustache::data operator()(std::int64_t number) const { return std::to_string(number); }
    mustache::data operator()(double number) const { return fmt::format("{:.1f}", number); }
    mustache::data operator()(const std::string& text) const { return printable(text); }

    mustache::data operator()(const Value::List& items) const {
        mustache::data list(mustache::data::type::list);
        for (const Value& item : items)
            list.push_back(std::visit(*this, item.data));
        return list;
    }

    mustache::data operator()(const Value::Object& members) const {
        mustache::data object;
        for (const auto& [key, value] : members)
            object[key] = std::visit(*this, value.data);
        return object;
    }
};

// Finds a partial among the templates, so that no value can stand in for one.
class TemplateContext final : public mustache::context<std::string> {
public:
    using context::context;

    const mustache::data* get_partial(const std::string& name) const override {
        return &partials_.try_emplace(name, template_text(name)).first->second;
    }

private:
    mutable std::map<std::string, mustache::data> partials_;
};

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

std::string render(std::string_view name, const Value::Object& data) {
    const mustache::data values = ToMustache()(data);
    TemplateContext context(&values);
    mustache::mustache page(template_text(name));
    std::string text = page.render(context);
    if (!page.is_valid())
        fail("the template {} is damaged: {}", name, page.error_message());
    return text;
}

Value::List list_of(std::span<const Figure> figures) {
    Value::List list(figures.size());
    std::ranges::transform(figures, list.begin(), [](const Figure& figure) {
        return Value::Object{{"png", base64(figure.png)}, {"caption", figure.caption}};
    });
    return list;
}

Value::Object object_of(const Finding& finding) {
    return {{"severity", name_of(finding.severity)},
            {"message", finding.message},
            {"rule", finding.rule->name}};
}

Value::List list_of(std::span<const Finding> findings) {
    Value::List list(findings.size());
    std::ranges::transform(findings, list.begin(), object_of);
    return list;
}

SeverityCounts severity_counts(std::span<const Finding> findings) {
    return {count(findings, Severity::error), count(findings, Severity::warning),
            count(findings, Severity::note)};
}

Value::Object section_of(std::string_view name, std::span<const Finding> findings, bool is_open) {
    Value::List tally;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note})
        if (const std::size_t found = count(findings, severity); found > 0)
            tally.emplace_back(Value::Object{{"severity", name_of(severity)},
                                             {"count", counted(found, name_of(severity))}});
    std::set<std::string> rules;
    for (const Finding& finding : findings)
        if (finding.severity > Severity::note)
            rules.emplace(finding.rule->name);
    return {{"name", name},
            {"is_open", is_open},
            {"tally", std::move(tally)},
            {"rule_names", listed(std::vector(rules.begin(), rules.end()), 3)}};
}

std::string page_end(std::span<const Finding> findings, bool has_plans) {
    std::map<std::string_view, const Rule*> by_name;
    for (const Finding& finding : findings)
        by_name[finding.rule->name] = finding.rule;
    Value::List rules;
    for (const auto& [name, rule] : by_name)
        rules.emplace_back(Value::Object{
            {"name", name}, {"summary", rule->summary}, {"explanation", rule->explanation}});
    return render("page_end.html", {{"rules", std::move(rules)}, {"has_plans", has_plans}});
}

void check_page_output(const Path& path, bool force) {
    check_output(path, force, [](const Path& old) {
        // Every version has started its pages in this way.
        const std::string start = template_text("page_start.html");
        const bool is_ours =
            read_file(old).text().starts_with(start.substr(0, start.find("; script-src")));
        return is_ours ? "" : "it is not a page that --report wrote";
    });
}

} // namespace mw::html
