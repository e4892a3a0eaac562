#include "compiler/shaders/glsl_parser.hpp"

#include <algorithm>

namespace spindrift {
namespace {

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' || isDigit(letter);
}

class Lexer {
public:
    explicit Lexer(std::string_view text) : rest_(text) {}

    /// A token is a word, a quoted path or any single character. Its text is empty at the end.
    Token next() {
        Token token{take(lengthOfSpace()), {}};
        line_ += static_cast<int>(std::count(token.space.begin(), token.space.end(), '\n'));
        if (rest_.empty()) return token;
        const auto word =
            static_cast<std::size_t>(std::find_if_not(rest_.begin(), rest_.end(), isWordLetter) - rest_.begin());
        token.isName = word > 0 && !isDigit(rest_[0]) && !followsDot_;
        token.text = take(rest_[0] == '"' ? rest_.find('"', 1) + 1 : std::max<std::size_t>(word, 1));
        followsDot_ = token.text == ".";
        return token;
    }

    int line() const { return line_; }

private:
    std::size_t lengthOfSpace() const {
        for (std::size_t at = 0;;) {
            at = std::min(rest_.find_first_not_of(" \t\r\n", at), rest_.size());
            const std::string_view start = rest_.substr(at, 2);
            if (start != "//" && start != "/*") return at;
            const std::string_view end = start == "//" ? "\n" : "*/";
            at = std::min(rest_.find(end, at + 2), rest_.size() - end.size()) + end.size();
        }
    }

    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view rest_;
    int line_ = 1;
    bool followsDot_ = false;
};

/// Finds the first punctuation after the declared name, which says what kind of declaration it is.
std::size_t findDeclarator(const std::vector<Token>& tokens) {
    auto at = tokens.begin();
    if (at->text == "layout") at = std::find_if(at, tokens.end(), [](const Token& token) { return token.text == ")"; });
    const auto endsName = [](const Token& token) { return token.text.find_first_of("({[=;") == 0; };
    return std::find_if(at, tokens.end(), endsName) - tokens.begin();
}

void findNames(Declaration& declaration) {
    std::vector<Token>& tokens = declaration.tokens;
    const std::size_t declarator = findDeclarator(tokens);
    declaration.names.push_back(tokens[declarator - 1].text);
    if (tokens[declarator].text != "{") return;
    for (std::size_t i = declarator + 2; tokens[i].text != "}"; ++i) {
        const bool isMember = tokens[i].isName && (tokens[i + 1].text == ";" || tokens[i + 1].text == "[");
        if (!isMember) continue;
        declaration.members.push_back({tokens[i - 1].text, tokens[i].text});
        tokens[i].isName = !declaration.isStruct();
        if (tokens[i].isName) declaration.names.push_back(tokens[i].text);
    }
}

}  // namespace

std::vector<Declaration> parseGlsl(std::string_view text) {
    std::vector<Declaration> declarations;
    Lexer lexer(text);
    for (Token token = lexer.next(); !token.text.empty();) {
        Declaration& declaration = declarations.emplace_back(Declaration{lexer.line(), {token}});
        if (declaration.isDirective()) {
            while (!(token = lexer.next()).text.empty() && lexer.line() == declaration.line) {
                declaration.tokens.push_back(token);
            }
            continue;
        }
        // A function ends with its body, and anything else with a semicolon outside all braces.
        for (int depth = 0; !(token = lexer.next()).text.empty();) {
            declaration.tokens.push_back(token);
            depth += static_cast<int>(token.text == "{") - static_cast<int>(token.text == "}");
            const bool endsFunction =
                depth == 0 && token.text == "}" && declaration.tokens[findDeclarator(declaration.tokens)].text == "(";
            if (endsFunction || (depth == 0 && token.text == ";")) break;
        }
        findNames(declaration);
        token = lexer.next();
    }
    return declarations;
}

}  // namespace spindrift
