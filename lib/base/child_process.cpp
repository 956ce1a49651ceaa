#include "base/child_process.hpp"

#ifdef _WIN32
#include <process.h>
#else
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <cerrno>

namespace mw {
namespace {

std::vector<char*> argument_vector(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

} // namespace

#ifdef _WIN32

// Windows passes one line, which the child splits again.
std::optional<int> run_child_process(std::vector<std::string> words) {
    const std::string program = words.front();
    for (std::string& word : words) {
        if (word.find('"') != std::string::npos)
            return std::nullopt;
        word.append(word.size() - (word.find_last_not_of('\\') + 1), '\\');
        word = '"' + word + '"';
    }
    const auto status = ::_spawnvp(_P_WAIT, program.c_str(), argument_vector(words).data());
    return status < 0 ? std::nullopt : std::optional(static_cast<int>(status));
}

#else

std::optional<int> run_child_process(std::vector<std::string> words) {
    const std::vector<char*> arguments = argument_vector(words);
    pid_t child = 0;
    if (::posix_spawnp(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0)
        return std::nullopt;
    int status = 0;
    while (::waitpid(child, &status, 0) < 0)
        if (errno != EINTR)
            return std::nullopt;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#endif

} // namespace mw
