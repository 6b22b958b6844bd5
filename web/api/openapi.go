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
		answer(route{id: "getOpenAPI", method: http.MethodGet, path: "/openapi.json", summary: "Read this document"},
			func(*call) (object, error) { return document(), nil }),
	}
}

func document() object {
	schemas, paths := newSchemas(), map[string]object{}
	for _, s := range subjects() {
		for _, route := range s.routes {
			path := root + route.path
			if paths[path] == nil {
				paths[path] = object{}
			}
			paths[path][strings.ToLower(route.method)] = route.operation(s.name, schemas)
		}
	}
	failure := object{"description": "An error.", "content": content("application/problem+json", schemas.of(problem{}))}
	return object{
		"openapi": "3.1.0",
		"info": object{
			"title": "wardrobe", "version": "1", "license": object{"name": "MIT"},
			"description": "Figures are metric, an unknown one is null, and an empty list is []. Replies may gain fields.",
		},
		"paths": paths,
		// The empty requirement is a server that has no password.
		"security": []object{{"password": []string{}}, {}},
		"components": object{
			"schemas":         schemas.defined,
			"responses":       object{"Problem": failure},
			"securitySchemes": object{"password": object{"type": "http", "scheme": "bearer", "description": "WARDROBE_PASSWORD, if it is set."}},
		},
	}
}

func (route route) operation(tag string, schemas *schemas) object {
	op := object{
		"operationId": route.id, "tags": []string{tag}, "summary": route.summary, "parameters": route.parameters(schemas),
		"responses": object{
			strconv.Itoa(route.status): object{
				"description": http.StatusText(route.status), "content": content("application/json", schemas.ofType(route.reply)),
			},
			"default": object{"$ref": "#/components/responses/Problem"},
		},
	}
	if route.about != "" {
		op["description"] = route.about
	}
	if route.body != nil {
		op["requestBody"] = object{"content": content("application/json", schemas.ofType(route.body))}
	}
	if route.files != "" {
		files := object{"type": "array", "items": object{"type": "string", "format": "binary"}}
		form := object{"type": "object", "required": []string{route.files}, "properties": object{route.files: files}}
		op["requestBody"] = object{"required": true, "content": content("multipart/form-data", form)}
	}
	return op
}

func (route route) parameters(schemas *schemas) []object {
	parameters := []object{}
	for segment := range strings.SplitSeq(route.path, "/") {
		if name := strings.Trim(segment, "{}"); name != segment {
			parameters = append(parameters, object{"name": name, "in": "path", "required": true, "schema": object{"type": "string"}})
		}
	}
	for _, p := range route.query {
		parameters = append(parameters, object{
			"name": p.name, "in": "query", "description": p.about, "example": p.example, "schema": schemas.ofType(reflect.TypeOf(p.example)),
		})
	}
	return parameters
}

func content(mediaType string, schema any) object { return object{mediaType: object{"schema": schema}} }
