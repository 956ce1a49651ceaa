#include "report/report.hpp"

#include "report/identity.hpp"
#include "report/paths.hpp"

#include <algorithm>
#include <unordered_map>

namespace mw {
namespace {

Value::Object member(std::string key, Value value) {
    return {Member{std::move(key), std::move(value)}};
}

std::string uri_of(const std::string& path) {
    constexpr std::string_view unreserved =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-._~/";
    std::string uri;
    if (Path(path).is_absolute())
        uri = path.starts_with('/') ? "file://" : "file:///";
    for (const char c : path) {
        if (unreserved.find(c) == std::string_view::npos)
            uri += fmt::format("%{:02X}", static_cast<std::uint8_t>(c));
        else
            uri += c;
    }
    return uri;
}

Value::Object physical_location(const Finding& finding) {
    // Code scanning wants a line even of a binary file.
    Value::Object region = member("startLine", 1);
    if (const auto& at = finding.text_position; at && finding.origin.entry.empty())
        region = {{"startLine", std::max(at->line, 1)}, {"startColumn", std::max(at->column, 1)}};
    return member("physicalLocation",
                  Value::Object{{"artifactLocation", member("uri", uri_of(finding.origin.file))},
                                {"region", std::move(region)}});
}

// By these, code scanning follows an alert from one commit to the next.
class Fingerprints {
public:
    std::string next(const Finding& finding) {
        const std::string identity =
            fmt::format("{}\n{}\n{}\n{}", finding.rule->name, finding.origin.describe(),
                        place_of(finding), lasting_objects(finding));
        const std::uint32_t hash = crc32(bytes_of(identity));
        return fmt::format("{:08x}:{}", hash, ++occurrences_[hash]);
    }

private:
    std::unordered_map<std::uint32_t, int> occurrences_;
};

Value::Object result_of(const Finding& finding, std::ptrdiff_t rule_index,
                        const std::string& fingerprint) {
    // A location cannot point into an archive.
    const std::string text = finding.origin.entry.empty()
                                 ? finding.message
                                 : finding.origin.entry + ": " + finding.message;
    Value::Object properties = member("objects", objects_value(finding));
    if (const auto& at = finding.map_position)
        properties.insert(properties.end(), {{"x", at->x}, {"y", at->y}});
    Value::Object result{{"ruleId", finding.rule->name},
                         {"ruleIndex", rule_index},
                         {"level", name_of(finding.severity)},
                         {"message", member("text", text)},
                         {"partialFingerprints", member("primaryLocationLineHash", fingerprint)},
                         {"properties", std::move(properties)}};
    if (!finding.origin.file.empty())
        result.push_back({"locations", Value::List(1, physical_location(finding))});
    return result;
}

Value::Object descriptor_of(const Rule& rule) {
    return {{"id", rule.name},
            {"shortDescription", member("text", rule.summary)},
            {"help", member("text", rule.explanation)},
            {"defaultConfiguration", member("level", name_of(rule.severity))}};
}

} // namespace

std::string format_sarif(const Report& report, std::string_view tool, std::string_view version) {
    std::vector<const Rule*> rules;
    Value::List descriptors;
    Value::List results;
    const Path top = repository_top();
    Fingerprints fingerprints;
    for (Finding finding : report.findings) {
        finding.origin.file = path_from(top, finding.origin.file);
        const auto index = std::ranges::find(rules, finding.rule) - rules.begin();
        if (index == std::ssize(rules)) {
            rules.push_back(finding.rule);
            descriptors.emplace_back(descriptor_of(*finding.rule));
        }
        results.emplace_back(result_of(finding, index, fingerprints.next(finding)));
    }
    Value::Object run =
        member("tool", member("driver", Value::Object{{"name", tool},
                                                      {"version", version},
                                                      {"rules", std::move(descriptors)}}));
    run.push_back({"results", std::move(results)});
    Value::List runs;
    runs.emplace_back(std::move(run));
    Value::Object log{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"}};
    log.push_back({"runs", std::move(runs)});
    return to_json(std::move(log));
}

} // namespace mw
