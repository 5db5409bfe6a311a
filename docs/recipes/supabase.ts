// Supabase's published server, pinned to the one project in PROJECT.
import { createMcpHandler } from "@modelcontextprotocol/server";
import { createSupabaseMcpServer } from "@supabase/mcp-server-supabase";
import { createSupabaseApiPlatform } from "@supabase/mcp-server-supabase/platform/api";
import { type ServerOptions, toolsOf, withMcpHeaders } from "zod-mcp-header/server";

const { PROJECT, SUPABASE_ACCESS_TOKEN: accessToken, SUPABASE_API_URL: apiUrl } = process.env;
if (!PROJECT || !accessToken) throw new Error("Set PROJECT and SUPABASE_ACCESS_TOKEN.");

const platform = createSupabaseApiPlatform({ accessToken, apiUrl });
const features = [
  "account",
  "branching",
  "database",
  "debugging",
  "development",
  "functions",
  "storage",
];

// These have no project argument, so any replica runs them. The last four use a branch ID.
const toolsWithoutProject = [
  "list_organizations",
  "get_organization",
  "list_projects",
  "get_cost",
  "confirm_cost",
  "create_project",
  "delete_branch",
  "merge_branch",
  "reset_branch",
  "rebase_branch",
];

const options: ServerOptions = {
  // `id` is a project ID in get_project, but an organization ID in get_organization.
  tags: { project_id: "Project", id: { name: "Project", only: ["get_project"] } },
  // If a later release adds a tool without a project, the server does not start.
  requires: { Project: { except: toolsWithoutProject } },
  serves: { Project: PROJECT },
};

const createServer = () => withMcpHeaders(createSupabaseMcpServer({ platform, features }), options);

await toolsOf(createServer);
export default createMcpHandler(createServer);
