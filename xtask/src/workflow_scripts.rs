//! Tests of the workflows' shell scripts, run as a runner would.

use std::process::Command;

/// Stands in for GitHub's client: `alice/open` takes issues, `alice/fork` does not, no other exists.
const GH: &str = r#"gh() {
    case "$1 $2" in
        "api repos/alice/open") echo true ;;
        "api repos/alice/fork") echo false ;;
        "api repos/alice/open/commits/main") echo b2 ;;
        *) echo '{"message":"Not Found"}'; return 1 ;;
    esac
}"#;

fn run(script: &str, repository: &str, settings: &[(&str, &str)]) -> String {
    let output = Command::new("bash")
        .args(["-c", &format!("{GH}; source ../.github/scripts/{script}")])
        .env_clear()
        .env("PATH", std::env::var_os("PATH").unwrap())
        .envs([("GITHUB_SERVER_URL", "https://github.com"), ("GITHUB_REPOSITORY", repository)])
        .envs(settings.iter().copied())
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn only_the_repository_named_after_the_host_is_at_its_root() {
    for (repository, set, url) in [
        ("alice/Decrypt", "", "https://alice.github.io/Decrypt"),
        ("Alice/decrypt", "", "https://alice.github.io/decrypt"),
        ("Alice/alice.github.io", "", "https://alice.github.io/"),
        ("alice/Alice.GitHub.io", "", "https://alice.github.io/"),
        ("alice/alice.github.io-old", "", "https://alice.github.io/alice.github.io-old"),
        ("alice/bob.github.io", "", "https://alice.github.io/bob.github.io"),
        ("alice/decrypt", "https://example.com/", "https://example.com/"),
    ] {
        let printed = run("site-url.sh", repository, &[("DECRYPT_SITE_URL", set)]);
        assert_eq!(printed, format!("DECRYPT_SITE_URL={url}\n"));
    }
}

#[test]
fn issues_are_offered_only_where_the_named_repository_takes_them() {
    for (repository, url, set, issues) in [
        ("alice/open", "", "", "true"),
        ("alice/fork", "", "", "false"),
        ("alice/fork", "https://github.com/alice/open/", "", "true"),
        ("alice/fork", "https://github.com/alice/open.git", "", "true"),
        ("alice/open", "https://github.com/alice/fork", "", "false"),
        ("alice/open", "https://github.com/alice/gone", "", "false"),
        ("alice/open", "https://example.com/alice/open", "", "false"),
        ("alice/fork", "https://example.com/alice/open", "true", "true"),
        ("alice/open", "", "false", "false"),
    ] {
        let settings = [("DECRYPT_REPO_URL", url), ("DECRYPT_REPO_ISSUES", set)];
        let own = format!("https://github.com/{repository}");
        let url = if url.is_empty() { &own } else { url };
        assert_eq!(
            run("repository.sh", repository, &settings),
            format!("DECRYPT_REPO_URL={url}\nDECRYPT_REPO_ISSUES={issues}\n")
        );
    }
}

#[test]
fn only_the_last_commit_of_its_branch_is_published() {
    for (commit, printed) in [("a1", "latest=false\n"), ("b2", "latest=true\n")] {
        let settings = [("GITHUB_REF_NAME", "main"), ("GITHUB_SHA", commit)];
        assert_eq!(run("is-latest.sh", "alice/open", &settings), printed);
    }
}
