package api

import (
	"net/http"
	"reflect"
	"strconv"
	"strings"
)

// object is a JSON object of the document.
type object = map[string]any

func referenceRoutes() []route {
	return []route{
		handle(route{id: "getOpenAPI", method: http.MethodGet, path: "/openapi.json", summary: "Read this document"},
			func(*call) (object, error) { return document(), nil }),
	}
}

func document() object {
	schemas, paths := newSchemas(), map[string]object{}
	failure := object{"description": "An error.", "content": content("application/problem+json", schemas.of(problem{}))}
	for _, s := range subjects() {
		for _, route := range s.routes {
			path := root + route.path
			if paths[path] == nil {
				paths[path] = object{}
			}
			paths[path][strings.ToLower(route.method)] = route.operation(s.name, schemas)
		}
	}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "wardrobe", "version": "1", "license": object{"name": "MIT"},
			"description": "Figures are metric, an unknown one is null, and an empty list is []. Replies may gain fields. " +
				"Texts for people are written at the time of the reply, in the saved units and with garments' present names. " +
				"Their wording may change, so programs should read the `code` and `args` beside them: a finding's are beside its `message`, " +
				"and `advice_codes`, `note_codes`, `reason_codes` and `rationale_codes` go with `advice`, `notes`, `reason` and `rationale`. " +
				"A text that a model wrote, or that was stored before there were codes, has none.",
		},
		"paths": paths,
		// The empty requirement is a server that has no password.
		"security": []object{{"password": []string{}}, {}},
		"components": object{
			"schemas":         schemas.defined,
			"responses":       object{"Problem": failure},
			"securitySchemes": object{"password": object{"type": "http", "scheme": "bearer", "description": "WARDROBE_PASSWORD, if it is set. A closet's own password opens only that closet's routes."}},
		},
	}
}

func (r route) operation(tag string, schemas *schemas) object {
	op := object{
		"operationId": r.id, "tags": []string{tag}, "summary": r.summary, "parameters": r.parameters(schemas),
		"responses": object{
			strconv.Itoa(r.status): object{"description": http.StatusText(r.status), "content": r.replyContent(schemas)},
			"default":              object{"$ref": "#/components/responses/Problem"},
		},
	}
	if r.about != "" {
		op["description"] = r.about
	}
	if r.body != nil {
		op["requestBody"] = object{"content": content("application/json", schemas.ofType(r.body))}
	}
	if r.files != "" {
		files := object{"type": "array", "items": fileSchema()}
		if r.oneFile {
			files = fileSchema()
		}
		form := object{"type": "object", "required": []string{r.files}, "properties": object{r.files: files}}
		op["requestBody"] = object{"required": true, "content": content("multipart/form-data", form)}
	}
	return op
}

func (r route) replyContent(schemas *schemas) object {
	if r.reply != nil {
		return content("application/json", schemas.ofType(r.reply))
	}
	files := object{}
	for _, mediaType := range r.mediaTypes {
		files[mediaType] = object{"schema": fileSchema()}
		if mediaType == "application/json" {
			files[mediaType] = object{"schema": object{}}
		}
	}
	return files
}

func fileSchema() object { return object{"type": "string", "format": "binary"} }

func (r route) parameters(schemas *schemas) []object {
	parameters := []object{}
	for segment := range strings.SplitSeq(r.path, "/") {
		if name := strings.Trim(segment, "{}"); name != segment {
			parameters = append(parameters, object{"name": name, "in": "path", "required": true, "schema": object{"type": "string"}})
		}
	}
	for _, p := range r.query {
		parameters = append(parameters, object{
			"name": p.name, "in": "query", "description": p.about, "example": p.example, "schema": schemas.ofType(reflect.TypeOf(p.example)),
		})
	}
	return parameters
}

func content(mediaType string, schema any) object { return object{mediaType: object{"schema": schema}} }
