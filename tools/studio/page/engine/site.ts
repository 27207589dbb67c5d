// The site's own files. They lie beside the script, and carry its stamp.

export function siteAddress(name: string): URL {
    return new URL(name + new URL(import.meta.url).search, import.meta.url);
}

export async function fetchFromSite(name: string): Promise<Response> {
    const response = await fetch(siteAddress(name));

    if (!response.ok) {
        throw new Error(`${name} could not be loaded (${response.status})`);
    }

    return response;
}
